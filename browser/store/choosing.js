/**
 * The same party with another member chosen. Without `chosenAt`, none is, as in a party that is shared.
 * @param {import("./parties.js").SavedParty} party
 * @param {number} [chosenAt]
 */
export function withChosen(party, chosenAt) {
  const members = party.members.map((member, at) => ({ ...member, chosen: at === chosenAt || undefined }));
  return { ...party, members };
}
