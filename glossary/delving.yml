- name: Attack
  category: Action
  definition: An Action with which you strike a foe.
- name: Fall Arrest
  category: Action
  definition: A Reaction with which you catch yourself in the middle of a fall.
- name: Search
  category: Action
  definition: An Action with which you inspect your surroundings for anything hidden or odd.

- name: Chart
  category: Activity
  definition: You map landmarks, safe paths and environmental Hazards.
- name: Forage
  category: Activity
  definition: You collect food and resources.
- name: Infiltrate
  category: Activity
  definition: You cross hostile ground without being noticed.
- name: Monitor
  category: Activity
  definition: You keep watch for threats and for anything amiss.
- name: Navigate
  category: Activity
  definition: You lead the party over unfamiliar terrain.
- name: Scout
  category: Activity
  definition: You go ahead to look for threats, safe routes and information.
- name: Socialize
  category: Activity
  definition: You share a meal, a talk or some time with the party.
- name: Track
  category: Activity
  definition: You learn what passed this way, and where it went.

- name: Initiative
  category: Combat
  definition: Decides which of two simultaneous, conflicting actions starts first, when the order matters.
- name: Round
  category: Combat
  definition: Six seconds of play.

- name: Blinded
  category: Condition
  definition: You have no Sight.
- name: Deafened
  category: Condition
  definition: You have no Hearing.
- name: Fatigue
  category: Condition
  definition: Exhaustion that builds up.
- name: Off Guard
  category: Condition
  definition: Your defenses have gaps.
- name: Prone
  category: Condition
  definition: You have been knocked to the ground, or have dropped to it.
- name: Surprised
  category: Condition
  definition: You are caught unaware.

- name: Cover
  category: Cover
  definition: A physical obstacle that keeps you from being targeted from some directions.

- name: Observed
  category: Detection
  definition: You are detected by a High Fidelity Sense.
- name: Unobserved
  category: Detection
  definition: You are detected by a Mid Fidelity or Low Fidelity Sense.
- name: Undetected
  category: Detection
  definition: No Sense detects you, and your presence isn’t suspected.

- name: Magical
  category: Feature
  definition: Describes an item, Effect or Energy that is made by magic.
- name: Restful
  category: Feature
  definition: Describes an item that is made to be slept in.

- name: Formation
  category: Formation
  definition: The order in which your party travels, in three ranks.
- name: Vanguard
  category: Formation
  definition: The front rank of a Formation, first to meet threats and discoveries.
- name: Centerguard
  category: Formation
  definition: The middle rank of a Formation, shielded from the first threats.
- name: Rearguard
  category: Formation
  definition: The back rank of a Formation, which watches behind the party.

- name: Hazard
  category: Hazard
  definition: A possible source of Damage or bad Effects.
- name: Affliction
  category: Hazard
  definition: A Hazard that stays in a Creature, and worsens until it is cured.
- name: Hunger & Thirst
  category: Hazard
  definition: When your meals or your drink run short, you face these two Hazards.

- name: Damage
  category: Health
  definition: Harm that lowers your Hit Points.
- name: Hit Point
  aliases: [HP]
  category: Health
  definition: A measure of how much Damage you can take before you reach 0.
- name: Temporary HP
  category: Health
  definition: Soaks up Damage before your Hit Points do.

- name: Armor
  tags: [Armor, Tier 1]
  category: Item
  definition: An Object that you wear to raise your Defense.
- name: Heavy Armor
  tags: [Armor, Tier 1]
  category: Item
  definition: The Armor that protects you most, at a cost in mobility.
- name: Shield
  tags: [Shield, Tier 1]
  category: Item
  definition: An Object that you wield to raise your Defense.
- name: Canteen
  tags: [Supply, Tier 1]
  category: Item
  definition: Carries your drinking water.
- name: Ration
  tags: [Supply, Tier 1]
  category: Item
  definition: Food that is preserved for travel.
- name: Climber’s Kit
  tags: [Toolkit, Tier 1]
  category: Item
  definition: >-
    An Explorer’s Toolkit for going up or down vertical and overhanging faces, and for camping on cliffs
    and mountains.
- name: Forager’s Kit
  tags: [Toolkit, Tier 1]
  category: Item
  definition: >-
    An Explorer’s Toolkit for identifying and collecting edible and medicinal plants, and for telling
    the safe from the dangerous.
- name: Hunter’s Kit
  tags: [Toolkit, Tier 1]
  category: Item
  definition: >-
    An Explorer’s Toolkit for tracking, hunting, fishing, setting and disarming traps, harvesting and
    field dressing.
- name: Navigator’s Kit
  tags: [Toolkit, Tier 1]
  category: Item
  definition: >-
    An Artisan’s Toolkit for making and mending maps, navigating any terrain, and telling the time and
    date under an open sky.

- name: Climb
  aliases: [Climbing]
  category: Movement
  definition: You Move on a vertical surface that has handholds.
- name: Difficult Terrain
  category: Movement
  definition: Wherever you must wade deep, scale a sheer wall, pick through rubble or the like, that Space costs you Movement.

- name: Careful Pace
  category: Pace
  definition: The slowest Pace, for observation and safety.
- name: Steady Pace
  category: Pace
  definition: The middle Pace, which balances awareness and progress.
- name: Rushed Pace
  category: Pace
  definition: The fastest Pace, for when speed matters.

- name: Short Range
  category: Range
  definition: Effects Originate within 6 Spaces.
- name: Long Range
  category: Range
  definition: Effects Originate within 24 Spaces.

- name: Rest
  category: Rest
  definition: A break in which you recover between fights and adventures.
- name: Short Rest
  category: Rest
  definition: A Rest in which you relax, eat, drink, treat wounds or do other activities.
- name: Long Rest
  category: Rest
  definition: A Rest in which you sleep, or do the equivalent if you need no sleep.
- name: Watch Shift
  category: Rest
  definition: A turn at guarding the camp during a Rest.

- name: Action
  category: Rule
  definition: A structured way to act while Rounds are tracked.
- name: Space
  category: Rule
  definition: A tile of the grid, by which you measure position, distance and Size.

- name: Sight
  category: Sense
  definition: The Sense with which you perceive by eye.
- name: Hearing
  category: Sense
  definition: The Sense with which you perceive by ear.
- name: Smell
  category: Sense
  definition: The Sense with which you perceive by scent.
- name: Taste
  category: Sense
  definition: The Sense with which you perceive by flavor.
- name: Touch
  category: Sense
  definition: The Sense with which you perceive by contact.

- name: Shelter
  category: Shelter
  definition: How safe the location of a Rest is, which sets that Rest’s benefits.
- name: Hostile Shelter
  category: Shelter
  definition: A Shelter in a combat zone or a patrolled area.
- name: Open Shelter
  category: Shelter
  definition: A Shelter that is a basic camp in the wilderness or a dungeon.
- name: Closed Shelter
  category: Shelter
  definition: >-
    A Shelter in a defensible spot that is secured or warded, such as a barricaded room, a cave or a
    place with a single entrance.
- name: Public Shelter
  category: Shelter
  definition: A Shelter where witnesses and custom deter violence, and bring others to intervene.
- name: Private Shelter
  category: Shelter
  definition: A Shelter in a locked personal space, free of intruders and watchers.

- name: Size
  category: Size
  definition: How many Spaces a Target Occupies.

- name: Acuity
  category: Skill
  definition: Your awareness, attention and intuition.
- name: Agility
  category: Skill
  definition: Your speed, coordination and reflexes.

- name: Species
  tags: [Tier 1]
  category: Species
  definition: A Scribe’s ancestry, which sets their Form, their Size and a first Feat.

- name: Hit Die
  aliases: [Hit Dice, HD]
  category: Stat
  definition: >-
    Sets the Hit Points that you start with, those you gain each Level, and those you heal when you
    spend it.

- name: Immune
  aliases: [Immunity]
  category: Susceptibility
  definition: Cancels the Damage that you would take.
- name: Resistant
  aliases: [Resistance]
  category: Susceptibility
  definition: Lessens the Damage that you take.
- name: Vulnerable
  aliases: [Vulnerability]
  category: Susceptibility
  definition: Raises the Damage that you take.

- name: Target
  category: Target
  definition: Anything that an Effect can act on.
- name: Creature
  category: Target
  definition: A Target that is animate, unlike an Object.
- name: Sight Line
  category: Target
  definition: You have it to a Target that you can detect by Sight.
- name: Effect Area
  category: Target
  definition: A sphere that reaches from the Origin out to a Range.
- name: Effect Line
  category: Target
  definition: A straight, unblocked path from the Origin to a Target.

- name: Game Manager
  aliases: [GM]
  category: Term
  definition: The person who runs the game for the Players.
- name: Scribe
  category: Term
  definition: A Player’s character, which other games call a PC.

- name: Test
  category: Test
  definition: A die roll for an action whose outcome is uncertain and matters.
- name: Check
  category: Test
  definition: A Test for a deliberate, proactive action.
- name: Save
  category: Test
  definition: A Test for a reactive, automatic or forced action, usually against a threat.
- name: Fortune
  category: Test
  definition: A Modifier that the GM gives you for favorable circumstances.
- name: Misfortune
  category: Test
  definition: A Modifier that the GM gives you for unfavorable circumstances.

- name: Body
  category: Trait
  definition: Your durability, stamina and resilience.
- name: Soul
  category: Trait
  definition: Your charisma, confidence, willpower and courage.

- name: Exposed
  category: Visibility
  definition: You are clearly seen, as in Brilliance, light fog or sparse foliage.
- name: Shrouded
  category: Visibility
  definition: You are barely seen, as in Gloom or in modest fog, foliage, rain or mist.
- name: Veiled
  category: Visibility
  definition: You are unseen, as in Darkness, extreme fog or dense foliage, or while Invisible.
