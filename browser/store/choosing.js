/**
 * The same party with another member chosen, or with none, as it goes to someone else.
 * @param {import("./parties.js").SavedParty} party
 * @param {number} [chosenAt]
 */
export function withChosen(party, chosenAt) {
  const members = party.members.map((member, at) => ({ ...member, chosen: at === chosenAt || undefined }));
  return { ...party, members };
}
