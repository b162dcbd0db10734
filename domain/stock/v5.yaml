# Model-made sheets. None is from a published book.

- id: bystander
  name: Bystander
  kind: mortal
  traits: {
    strength: 2, dexterity: 2, stamina: 2, charisma: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    academics: 1, drive: 1, etiquette: 1, technology: 1}

- id: thug
  name: Thug
  kind: mortal
  traits: {
    strength: 3, dexterity: 2, stamina: 3, charisma: 2, manipulation: 1, composure: 2, intelligence: 1, wits: 2, resolve: 2,
    athletics: 1, brawl: 2, melee: 2, intimidation: 2, larceny: 1, streetwise: 2}
  weapons: [knife]

- id: police_officer
  name: Police officer
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, charisma: 2, manipulation: 2, composure: 3, intelligence: 2, wits: 3, resolve: 2,
    athletics: 2, brawl: 2, drive: 2, firearms: 3, melee: 2, awareness: 2, investigation: 2}
  weapons: [pistol, club]
  armor: ballistic_cloth

- id: swat_officer
  name: SWAT officer
  kind: mortal
  traits: {
    strength: 3, dexterity: 4, stamina: 3, charisma: 2, manipulation: 2, composure: 4, intelligence: 2, wits: 3, resolve: 3,
    athletics: 3, brawl: 3, firearms: 4, melee: 3, stealth: 2, awareness: 3, intimidation: 3}
  weapons: [smg, pistol]
  armor: tactical_armor

- id: hunter
  name: Hunter
  kind: mortal
  traits: {
    strength: 3, dexterity: 3, stamina: 3, charisma: 2, manipulation: 2, composure: 4, intelligence: 3, wits: 3, resolve: 4,
    athletics: 3, brawl: 2, firearms: 4, melee: 3, stealth: 2, awareness: 3, investigation: 3, occult: 3}
  weapons: [shotgun, stake]
  armor: kevlar_vest

- id: guard_dog
  name: Guard dog
  kind: animal
  traits: {
    strength: 3, dexterity: 3, stamina: 2, charisma: 1, manipulation: 1, composure: 2, intelligence: 1, wits: 3, resolve: 2,
    athletics: 3, brawl: 3, stealth: 1, awareness: 4, intimidation: 3}
  weapons: [{id: teeth, name: Teeth, skill: brawl, type: edged, rating: 1}]

- id: weak_vampire
  name: Weak vampire
  kind: vampire
  traits: {
    strength: 3, dexterity: 2, stamina: 2, charisma: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    athletics: 2, brawl: 2, melee: 1, stealth: 1, persuasion: 1, generation: 13, blood_potency: 1, humanity: 7, potence: 1, celerity: 1}
  powers: [lethal_body, rapid_reflexes]

- id: seasoned_vampire
  name: Seasoned vampire
  kind: vampire
  traits: {
    strength: 4, dexterity: 3, stamina: 4, charisma: 3, manipulation: 3, composure: 3, intelligence: 2, wits: 3, resolve: 3,
    athletics: 3, brawl: 3, melee: 4, stealth: 2, awareness: 2, intimidation: 3, generation: 11, blood_potency: 2, humanity: 6, potence: 2, fortitude: 2, celerity: 1}
  powers: [lethal_body, prowess, resilience, toughness, rapid_reflexes]
  weapons: [sword]

- id: terrible_vampire
  name: Terrible vampire
  kind: vampire
  traits: {
    strength: 5, dexterity: 5, stamina: 5, charisma: 4, manipulation: 4, composure: 5, intelligence: 4, wits: 5, resolve: 5,
    athletics: 5, brawl: 5, melee: 5, stealth: 4, awareness: 4, intimidation: 5, occult: 4, generation: 8, blood_potency: 5, humanity: 4, potence: 4, fortitude: 5, celerity: 3}
  powers: [lethal_body, prowess, resilience, toughness, defy_bane, flesh_of_marble, rapid_reflexes, fleetness, weaving]
  weapons: [sword]

- id: weak_ghoul
  name: Weak ghoul
  kind: ghoul
  traits: {
    strength: 2, dexterity: 2, stamina: 2, charisma: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    athletics: 2, brawl: 2, drive: 2, melee: 2, subterfuge: 1, fortitude: 1}
  powers: [resilience]
  weapons: [knife]

- id: seasoned_ghoul
  name: Seasoned ghoul
  kind: ghoul
  traits: {
    strength: 3, dexterity: 3, stamina: 3, charisma: 2, manipulation: 2, composure: 3, intelligence: 2, wits: 3, resolve: 3,
    athletics: 3, brawl: 2, drive: 2, firearms: 3, melee: 3, awareness: 2, fortitude: 1}
  powers: [resilience]
  weapons: [pistol, knife]
  armor: ballistic_cloth

- id: terrible_ghoul
  name: Terrible ghoul
  kind: ghoul
  traits: {
    strength: 4, dexterity: 4, stamina: 4, charisma: 2, manipulation: 3, composure: 4, intelligence: 3, wits: 4, resolve: 4,
    athletics: 4, brawl: 4, firearms: 5, melee: 4, awareness: 4, intimidation: 4, fortitude: 1, potence: 1}
  powers: [resilience, lethal_body]
  weapons: [magnum, sword]
  armor: kevlar_vest

- id: weak_thin_blood
  name: Weak thin-blood
  kind: thin_blood
  traits: {
    strength: 2, dexterity: 2, stamina: 2, charisma: 2, manipulation: 2, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    athletics: 2, brawl: 2, melee: 2, streetwise: 2, generation: 15, blood_potency: 0, humanity: 7}
  weapons: [knife]

- id: seasoned_thin_blood
  name: Seasoned thin-blood
  kind: thin_blood
  traits: {
    strength: 3, dexterity: 3, stamina: 3, charisma: 2, manipulation: 2, composure: 3, intelligence: 3, wits: 3, resolve: 2,
    athletics: 3, brawl: 2, melee: 3, streetwise: 3, science: 2, generation: 14, blood_potency: 0, humanity: 6, thin_blood_alchemy: 2}
  weapons: [sword]

- id: terrible_thin_blood
  name: Terrible thin-blood
  kind: thin_blood
  traits: {
    strength: 4, dexterity: 4, stamina: 4, charisma: 3, manipulation: 3, composure: 4, intelligence: 4, wits: 4, resolve: 4,
    athletics: 4, brawl: 4, melee: 5, streetwise: 4, occult: 3, science: 4, generation: 14, blood_potency: 0, humanity: 4, thin_blood_alchemy: 4}
  weapons: [fire_axe]
  armor: ballistic_cloth

- id: weak_werewolf
  name: Weak werewolf
  kind: werewolf
  traits: {
    strength: 4, dexterity: 3, stamina: 4, charisma: 2, manipulation: 1, composure: 2, intelligence: 2, wits: 2, resolve: 2,
    athletics: 2, brawl: 3, survival: 2, awareness: 2, intimidation: 2}
  weapons: [{id: claws, name: Claws, skill: brawl, type: fangs, rating: 2}]

- id: seasoned_werewolf
  name: Seasoned werewolf
  kind: werewolf
  traits: {
    strength: 5, dexterity: 4, stamina: 5, charisma: 3, manipulation: 2, composure: 3, intelligence: 2, wits: 3, resolve: 3,
    athletics: 3, brawl: 4, stealth: 2, survival: 3, awareness: 3, intimidation: 4}
  weapons: [{id: claws, name: Claws, skill: brawl, type: fangs, rating: 3}]

- id: terrible_werewolf
  name: Terrible werewolf
  kind: werewolf
  traits: {
    strength: 7, dexterity: 5, stamina: 7, charisma: 4, manipulation: 3, composure: 4, intelligence: 3, wits: 4, resolve: 5,
    athletics: 5, brawl: 5, stealth: 4, survival: 5, awareness: 4, intimidation: 5, occult: 3}
  weapons: [{id: claws, name: Claws, skill: brawl, type: fangs, rating: 4}]
