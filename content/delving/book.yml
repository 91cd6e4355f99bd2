title: Delving
credit: >-
  An unofficial restatement of part of someone else’s game: the “Delving” chapter of a fantasy game
  whose player characters are called Scribes. Its publisher is unknown.

facts:
  # Activities
  pace:
    label: Pace
    scale:
      careful: Careful Pace
      steady: Steady Pace
      rushed: Rushed Pace
    words:
      less: slower
      more: faster
      down: Slow to
      up: Speed up to
    whose: party
    best: highest
  rank:
    label: Rank
    one_of:
      vanguard: Vanguard
      centerguard: Centerguard
      rearguard: Rearguard
      none: Not in Formation
    words:
      to:
        vanguard: Move to the Vanguard
        centerguard: Move to the Centerguard
        rearguard: Move to the Rearguard
        none: Leave Formation
    whose: member
    place: true
    only_with:
      centerguard: [vanguard, rearguard]
  alone:
    label: Alone in your rank
    words:
      no: Sharing your rank
      to:
        yes: Take the rank alone
    whose: member
    alone_in: rank
  cover:
    label: Cover or concealment
    words:
      to:
        yes: Find Cover or concealment
    whose: party
  heavy_armor:
    label: Heavy Armor
    words:
      no: No Heavy Armor
      to:
        no: Take off your Heavy Armor
    whose: member
  shield:
    label: Shield
    words:
      no: No Shield
      to:
        no: Put away your Shield
    whose: member
  foragers_kit:
    label: Forager’s Kit
    words:
      to:
        yes: Get a Forager’s Kit
    whose: member
  navigators_kit:
    label: Navigator’s Kit
    words:
      to:
        yes: Get a Navigator’s Kit
    whose: member
  hunters_kit:
    label: Hunter’s Kit
    words:
      to:
        yes: Get a Hunter’s Kit
    whose: member
  shelter:
    label: Shelter
    scale:
      hostile: Hostile Shelter
      open: Open Shelter
      closed: Closed Shelter
      public: Public Shelter
      private: Private Shelter
    words:
      less: less safe
      more: safer
      to:
        open: Find an Open Shelter
        closed: Find a Closed Shelter
        public: Find a Public Shelter
        private: Find a Private Shelter
    # Unmarked, it is still the party's in the planner. Marked, it would give Rests a planner too.
  soul:
    label: Soul
    range: [-10, 20]
    fixed: true
    whose: member

  # Rests
  duration:
    label: Time rested
    scale:
      moments: Under 10 minutes
      ten_minutes: 10 minutes
      two_hours: 2 hours
      eight_hours: 8 hours
      full_day: 24 hours
    default: eight_hours
    words:
      less: less
      more: more
      up: Rest for
  slept:
    label: Asleep for 6 hours of it
    default: yes
    words:
      to:
        yes: Sleep for 6 hours
  slept_in_armor:
    label: Slept in Armor that isn’t Restful
    words:
      no: Asleep in no Armor or in Restful Armor
  interrupted:
    label: Broken by strenuous activity
    words:
      no: Completed unbroken
      to:
        no: Start again, unbroken
  recent_long_rest:
    label: Had a Long Rest within 24 hours
    words:
      no: No other Long Rest within 24 hours
      to:
        no: Wait out the 24 hours
  started_at_zero:
    label: Started at 0 HP
    words:
      no: At least 1 HP at its start
      to:
        no: Regain 1 HP first
  full_hp:
    label: Your HP when unhurt
    range: [1, 500]
    default: 20
    fixed: true
    whose: member
  hp_rolled:
    label: HP rolled on the HD you spend
    range: [0, 500]
    default: 8
    fixed: true
  spent_hd:
    label: Spent HD
    range: [0, 50]
    default: 2
    fixed: true
    whose: member
  fatigue:
    label: Fatigue
    range: [0, 50]
    default: 1
    fixed: true
    whose: member

  # Visibility
  light:
    label: Illumination
    one_of:
      brilliance: Brilliance
      gloom: Gloom
      darkness: Darkness
  sight_line:
    label: The Creature has Sight Line to you
    default: yes
    words:
      yes: With Sight Line
      no: Without Sight Line

  # Breath
  body:
    label: Body
    range: [-10, 20]
    fixed: true
    whose: member
  minutes_held:
    label: Minutes held before Rounds were tracked
    range: [0, 25]
  rounds_held:
    label: Rounds held
    range: [0, 25]
  hits:
    label: Times you took Damage in those Rounds
    range: [0, 25]

  # Travel time
  hours:
    label: Hours of travel, as set by the GM
    range: [1, 1000]
    default: 8

# These are terms of the game's other chapters. They keep their capitals, but this book can't define them.
silence:
  undefined-term:
    - Artisan’s Toolkit
    - Defense
    - Effect
    - Effects Originate
    - Explorer’s Toolkit
    - Form
    - Level
    - Modifier
    - Object
    - Players
    - Reaction
    - Target Occupies

print:
  subtitle: Travel, senses, dangers and rest
  accent: "#8a2f1d"
  sheet:
    - activities/by-rank-and-pace
    - Activity
    - travel-time/by-pace
    - visibility/by-light
    - Rest
    - Shelter
    - Condition
  cards: [Activity, Condition, Rest]
