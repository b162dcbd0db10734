# Model-made sheets. None is from a published book.

- id: bystander
  name: Bystander
  kind: mortal
  traits: {
    physical: 1, mental: 2, social: 2,
    athletics: 1}

- id: thug
  name: Thug
  kind: mortal
  traits: {
    physical: 2, mental: 1, social: 1,
    brawl: 2, melee: 2}
  weapons: [dagger]

- id: hunter
  name: Hunter
  kind: mortal
  traits: {
    physical: 3, mental: 3, social: 2,
    athletics: 2, melee: 3, archery: 3}
  weapons: [sword, stake]

- id: weak_ghoul
  name: Weak ghoul
  kind: ghoul
  traits: {
    physical: 2, mental: 2, social: 2,
    brawl: 1, melee: 1, potence: 1}
  weapons: [dagger]

- id: seasoned_ghoul
  name: Seasoned ghoul
  kind: ghoul
  traits: {
    physical: 3, mental: 2, social: 2,
    athletics: 2, brawl: 2, melee: 3, potence: 1}
  weapons: [sword]

- id: terrible_ghoul
  name: Terrible ghoul
  kind: ghoul
  traits: {
    physical: 4, mental: 4, social: 3,
    athletics: 3, brawl: 4, melee: 5, potence: 1, fortitude: 1}
  weapons: [greatsword]

- id: weak_vampire
  name: Weak vampire
  kind: vampire
  traits: {
    physical: 2, mental: 2, social: 2,
    athletics: 1, brawl: 2, melee: 1, generation: 13, potence: 1}
  weapons: [dagger]

- id: seasoned_vampire
  name: Seasoned vampire
  kind: vampire
  traits: {
    physical: 3, mental: 3, social: 3,
    athletics: 2, brawl: 3, melee: 3, generation: 10, blood_effectiveness: 2, celerity: 1, fortitude: 2, potence: 2}
  weapons: [sword]

- id: terrible_vampire
  name: Terrible vampire
  kind: vampire
  traits: {
    physical: 5, mental: 4, social: 4,
    athletics: 4, brawl: 5, melee: 5, generation: 7, blood_effectiveness: 4, celerity: 4, fortitude: 4, potence: 4}
  weapons: [greatsword]
