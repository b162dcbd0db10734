# Model-made sheets. None is from a published book.

- id: bystander
  name: Bystander
  kind: mortal
  traits: {
    strength: 2, dexterity: 2, stamina: 2, presence: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    academics: 1, computer: 1, drive: 1, socialize: 1}

- id: thug
  name: Thug
  kind: mortal
  traits: {
    strength: 3, dexterity: 2, stamina: 3, presence: 2, manipulation: 1, composure: 2, intelligence: 1, wits: 2, resolve: 2,
    athletics: 1, brawl: 2, weaponry: 2, intimidation: 2, larceny: 1, streetwise: 2}
  weapons: [knife]

- id: police_officer
  name: Police officer
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, presence: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 3, resolve: 2,
    athletics: 2, brawl: 2, drive: 2, firearms: 3, weaponry: 1, intimidation: 2, investigation: 2}
  weapons: [light_pistol, club]
  armor: kevlar_vest

- id: swat_officer
  name: SWAT officer
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, presence: 2, manipulation: 2, composure: 3, intelligence: 2, wits: 3, resolve: 3,
    athletics: 3, brawl: 3, firearms: 4, stealth: 2, weaponry: 2, intimidation: 3, fast_reflexes: 1}
  weapons: [assault_rifle, heavy_pistol]
  armor: flak_jacket

- id: hunter
  name: Hunter
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, presence: 2, manipulation: 2, composure: 3, intelligence: 3, wits: 3, resolve: 4,
    athletics: 3, brawl: 2, firearms: 3, stealth: 2, weaponry: 3, investigation: 3, occult: 3, iron_stamina: 2}
  weapons: [shotgun, stake, silver_knife]
  armor: kevlar_vest

- id: guard_dog
  name: Guard dog
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, presence: 3, manipulation: 1, composure: 3, intelligence: 1, wits: 3, resolve: 3,
    athletics: 3, brawl: 3, stealth: 1, survival: 2, intimidation: 3, size: 4}
  weapons: [{id: teeth, name: Teeth, type: melee, rating: 2, damage_type: lethal, brawl: true}]

- id: weak_vampire
  name: Weak vampire
  kind: vampire
  traits: {
    strength: 3, dexterity: 2, stamina: 2, presence: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    athletics: 1, brawl: 2, stealth: 2, weaponry: 1, subterfuge: 1, blood_potency: 1, humanity: 7, vigor: 1, celerity: 1}
  weapons: [knife]

- id: seasoned_vampire
  name: Seasoned vampire
  kind: vampire
  traits: {
    strength: 4, dexterity: 3, stamina: 3, presence: 3, manipulation: 3, composure: 3, intelligence: 2, wits: 3, resolve: 3,
    athletics: 3, brawl: 3, stealth: 3, weaponry: 3, intimidation: 3, occult: 2, blood_potency: 3, humanity: 5, vigor: 2, resilience: 2, celerity: 2, dominate: 1}
  weapons: [sword]

- id: terrible_vampire
  name: Terrible vampire
  kind: vampire
  traits: {
    strength: 6, dexterity: 5, stamina: 5, presence: 5, manipulation: 4, composure: 5, intelligence: 4, wits: 5, resolve: 5,
    athletics: 4, brawl: 5, stealth: 4, weaponry: 5, intimidation: 5, occult: 4, blood_potency: 6, humanity: 3, vigor: 4, resilience: 4, celerity: 4, dominate: 3, nightmare: 3}
  weapons: [sword]

- id: weak_ghoul
  name: Weak ghoul
  kind: ghoul
  traits: {
    strength: 2, dexterity: 2, stamina: 2, presence: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    athletics: 1, brawl: 2, drive: 2, weaponry: 1, subterfuge: 1, vigor: 1}
  weapons: [knife]

- id: seasoned_ghoul
  name: Seasoned ghoul
  kind: ghoul
  traits: {
    strength: 3, dexterity: 3, stamina: 3, presence: 2, manipulation: 2, composure: 3, intelligence: 2, wits: 3, resolve: 3,
    athletics: 2, brawl: 2, drive: 2, firearms: 3, weaponry: 2, intimidation: 2, vigor: 1, resilience: 1}
  weapons: [heavy_pistol, knife]
  armor: kevlar_vest

- id: terrible_ghoul
  name: Terrible ghoul
  kind: ghoul
  traits: {
    strength: 4, dexterity: 4, stamina: 4, presence: 3, manipulation: 3, composure: 4, intelligence: 3, wits: 4, resolve: 4,
    athletics: 4, brawl: 4, firearms: 4, weaponry: 4, intimidation: 4, occult: 2, vigor: 2, resilience: 2, celerity: 1}
  weapons: [sword, heavy_pistol]
  armor: flak_jacket

- id: weak_werewolf
  name: Weak werewolf
  kind: werewolf
  traits: {
    strength: 3, dexterity: 2, stamina: 3, presence: 2, manipulation: 1, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    athletics: 2, brawl: 2, stealth: 1, survival: 2, intimidation: 1, primal_urge: 1}

- id: seasoned_werewolf
  name: Seasoned werewolf
  kind: werewolf
  traits: {
    strength: 4, dexterity: 3, stamina: 4, presence: 3, manipulation: 2, composure: 3, intelligence: 2, wits: 3, resolve: 3,
    athletics: 3, brawl: 4, stealth: 3, survival: 3, weaponry: 3, intimidation: 3, primal_urge: 3}
  weapons: [sword]

- id: terrible_werewolf
  name: Terrible werewolf
  kind: werewolf
  traits: {
    strength: 6, dexterity: 5, stamina: 5, presence: 4, manipulation: 3, composure: 4, intelligence: 3, wits: 5, resolve: 4,
    athletics: 4, brawl: 5, stealth: 4, survival: 5, weaponry: 5, intimidation: 5, occult: 3, primal_urge: 6}
  weapons: [large_axe]

- id: weak_ghost
  name: Weak ghost
  kind: ghost
  traits: {
    power: 2, finesse: 2, resistance: 2, rank: 1}

- id: seasoned_ghost
  name: Seasoned ghost
  kind: ghost
  traits: {
    power: 5, finesse: 4, resistance: 4, rank: 2}

- id: terrible_ghost
  name: Terrible ghost
  kind: ghost
  traits: {
    power: 8, finesse: 7, resistance: 8, rank: 3}

- id: weak_supernatural
  name: Weak supernatural
  kind: supernatural
  traits: {
    strength: 2, dexterity: 3, stamina: 2, presence: 3, manipulation: 2, composure: 2, intelligence: 2, wits: 3, resolve: 2,
    athletics: 2, brawl: 2, stealth: 2, occult: 2}
  weapons: [{id: talons, name: Talons, type: melee, rating: 1, damage_type: lethal, brawl: true}]

- id: seasoned_supernatural
  name: Seasoned supernatural
  kind: supernatural
  traits: {
    strength: 4, dexterity: 4, stamina: 3, presence: 3, manipulation: 3, composure: 3, intelligence: 3, wits: 3, resolve: 3,
    athletics: 3, brawl: 3, stealth: 3, intimidation: 3, occult: 3}
  weapons: [{id: talons, name: Talons, type: melee, rating: 2, damage_type: lethal, brawl: true}]

- id: terrible_supernatural
  name: Terrible supernatural
  kind: supernatural
  traits: {
    strength: 5, dexterity: 5, stamina: 5, presence: 5, manipulation: 4, composure: 4, intelligence: 4, wits: 5, resolve: 5,
    athletics: 4, brawl: 5, stealth: 4, intimidation: 5, occult: 5}
  weapons: [{id: talons, name: Talons, type: melee, rating: 3, damage_type: lethal, brawl: true}]
