# Model-made sheets. None is from a published book.

- id: bystander
  name: Bystander
  kind: mortal
  traits: {
    strength: 2, dexterity: 2, stamina: 2, charisma: 2, manipulation: 2, appearance: 2, perception: 2, intelligence: 2, wits: 2,
    academics: 1, computer: 1, drive: 1, etiquette: 1, conscience: 3, self_control: 3, courage: 2, willpower: 3}

- id: thug
  name: Thug
  kind: mortal
  traits: {
    strength: 3, dexterity: 2, stamina: 3, charisma: 2, manipulation: 1, appearance: 2, perception: 2, intelligence: 1, wits: 2,
    athletics: 1, brawl: 2, melee: 2, intimidation: 2, larceny: 1, streetwise: 2, conscience: 2, self_control: 2, courage: 3, willpower: 3}
  weapons: [knife]

- id: police_officer
  name: Police officer
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, charisma: 2, manipulation: 2, appearance: 2, perception: 3, intelligence: 2, wits: 3,
    alertness: 2, athletics: 2, brawl: 2, drive: 2, firearms: 3, melee: 1, investigation: 2, law: 2, conscience: 3, self_control: 3, courage: 3, willpower: 5}
  weapons: [light_pistol, club]
  armor: armor_t_shirt

- id: swat_officer
  name: SWAT officer
  kind: mortal
  traits: {
    strength: 3, dexterity: 4, stamina: 3, charisma: 2, manipulation: 2, appearance: 2, perception: 3, intelligence: 2, wits: 3,
    alertness: 3, athletics: 3, brawl: 3, firearms: 4, melee: 2, stealth: 2, intimidation: 3, conscience: 3, self_control: 4, courage: 4, willpower: 6}
  weapons: [assault_rifle, heavy_pistol]
  armor: kevlar_vest

- id: hunter
  name: Hunter
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, charisma: 2, manipulation: 2, appearance: 2, perception: 4, intelligence: 3, wits: 3,
    alertness: 3, athletics: 3, brawl: 2, firearms: 4, melee: 3, stealth: 2, investigation: 3, occult: 3, conscience: 3, self_control: 3, courage: 5, willpower: 8}
  weapons: [shotgun, stake, silver_knife]
  armor: armor_t_shirt

- id: guard_dog
  name: Guard dog
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, charisma: 2, manipulation: 1, appearance: 2, perception: 3, intelligence: 1, wits: 3,
    alertness: 3, athletics: 2, brawl: 3, stealth: 1, intimidation: 2, conscience: 1, self_control: 2, courage: 4, willpower: 4}
  weapons: [{id: teeth, name: Teeth, skill: brawl, damage: 1, damage_type: lethal}]

- id: weak_vampire
  name: Weak vampire
  kind: vampire
  traits: {
    strength: 3, dexterity: 3, stamina: 2, charisma: 2, manipulation: 2, appearance: 2, perception: 2, intelligence: 2, wits: 2,
    alertness: 1, athletics: 1, brawl: 2, melee: 2, stealth: 1, generation: 13, humanity: 7, potence: 1, presence: 1, conscience: 3, self_control: 3, courage: 3, willpower: 4}
  weapons: [knife]

- id: seasoned_vampire
  name: Seasoned vampire
  kind: vampire
  traits: {
    strength: 4, dexterity: 4, stamina: 3, charisma: 3, manipulation: 3, appearance: 2, perception: 3, intelligence: 3, wits: 3,
    alertness: 3, athletics: 3, brawl: 3, melee: 3, stealth: 2, intimidation: 3, generation: 10, humanity: 5, celerity: 2, fortitude: 1, potence: 2, presence: 2, conscience: 2, self_control: 3, courage: 4, willpower: 6}
  weapons: [sword]

- id: terrible_vampire
  name: Terrible vampire
  kind: vampire
  traits: {
    strength: 6, dexterity: 6, stamina: 5, charisma: 4, manipulation: 5, appearance: 3, perception: 5, intelligence: 4, wits: 5,
    alertness: 4, athletics: 4, brawl: 5, melee: 5, stealth: 4, intimidation: 5, occult: 4, generation: 7, humanity: 3, celerity: 4, fortitude: 4, potence: 4, dominate: 4, presence: 3, conscience: 1, self_control: 4, courage: 5, willpower: 9}
  weapons: [sword]

- id: weak_ghoul
  name: Weak ghoul
  kind: ghoul
  traits: {
    strength: 2, dexterity: 2, stamina: 2, charisma: 2, manipulation: 2, appearance: 2, perception: 2, intelligence: 2, wits: 2,
    athletics: 1, brawl: 1, drive: 2, melee: 2, subterfuge: 1, potence: 1, conscience: 3, self_control: 2, courage: 3, willpower: 3}
  weapons: [knife]

- id: seasoned_ghoul
  name: Seasoned ghoul
  kind: ghoul
  traits: {
    strength: 3, dexterity: 3, stamina: 3, charisma: 2, manipulation: 2, appearance: 2, perception: 3, intelligence: 2, wits: 3,
    alertness: 2, athletics: 2, brawl: 2, drive: 2, firearms: 3, melee: 2, potence: 1, fortitude: 1, conscience: 2, self_control: 3, courage: 3, willpower: 5}
  weapons: [heavy_pistol, knife]
  armor: armor_t_shirt

- id: terrible_ghoul
  name: Terrible ghoul
  kind: ghoul
  traits: {
    strength: 4, dexterity: 4, stamina: 4, charisma: 2, manipulation: 3, appearance: 2, perception: 4, intelligence: 3, wits: 4,
    alertness: 4, athletics: 4, brawl: 4, firearms: 4, melee: 4, intimidation: 4, potence: 2, fortitude: 2, celerity: 1, conscience: 1, self_control: 4, courage: 5, willpower: 7}
  weapons: [sword, heavy_pistol]
  armor: kevlar_vest

- id: weak_werewolf
  name: Weak werewolf
  kind: werewolf
  traits: {
    strength: 3, dexterity: 2, stamina: 3, charisma: 2, manipulation: 1, appearance: 2, perception: 2, intelligence: 2, wits: 2,
    alertness: 2, athletics: 2, brawl: 2, survival: 2, rage: 3, conscience: 3, self_control: 2, courage: 3, willpower: 3}

- id: seasoned_werewolf
  name: Seasoned werewolf
  kind: werewolf
  traits: {
    strength: 4, dexterity: 3, stamina: 4, charisma: 3, manipulation: 2, appearance: 2, perception: 3, intelligence: 2, wits: 3,
    alertness: 3, athletics: 3, brawl: 4, stealth: 2, survival: 3, intimidation: 3, rage: 5, conscience: 2, self_control: 2, courage: 4, willpower: 6}

- id: terrible_werewolf
  name: Terrible werewolf
  kind: werewolf
  traits: {
    strength: 5, dexterity: 5, stamina: 5, charisma: 4, manipulation: 3, appearance: 2, perception: 4, intelligence: 3, wits: 5,
    alertness: 4, athletics: 5, brawl: 5, stealth: 4, survival: 5, intimidation: 5, occult: 3, rage: 9, conscience: 2, self_control: 3, courage: 5, willpower: 9}
