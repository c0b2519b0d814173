# What the lab's suites are made of, in English. All of it is invented.
names: [Imara, Teodor, Wilhelmina, Anselm, Rosalind, Kofi, Marisol, Evander, Yusra, Leopold]

# No value may occur twice. The attributes with nine values serve for the sweep of old values.
attributes:
  - {noun: home city, do: live in, does: lives in, did: lived in, which: which city,
     values: [Lisbon, Oslo, Denver, Nairobi, Vienna, Osaka, Toronto, Dublin, Madrid]}
  - {noun: car, do: drive, does: drives a, did: drove a, which: which car,
     values: [Volvo, Mazda, Toyota, Subaru, Honda, Fiat, Skoda, Nissan, Peugeot]}
  - {noun: instrument, do: play, does: plays the, did: played the, which: which instrument,
     values: [cello, flute, piano, trumpet, violin, banjo, clarinet, harp, trombone]}
  - {noun: evening class, do: study, does: studies, did: studied, which: which language,
     values: [Spanish, Korean, Finnish, Arabic, Italian, Swahili, Hindi, Greek, Dutch]}
  - {noun: sport, do: train for, does: trains for, did: trained for, which: which sport,
     values: [tennis, rowing, judo, hockey, archery, fencing, rugby, badminton, volleyball]}
  - {noun: manager, do: report to, does: reports to, did: reported to, which: which manager,
     values: [Okafor, Lindqvist, Tanaka, Moreau, Petrov, Alvarez, Haddad, Novak, Fischer]}
  - {noun: pet, do: keep, does: keeps a, did: kept a, which: which pet,
     values: [parrot, rabbit, tortoise, hamster, ferret, gecko, canary, goldfish, beagle]}
  - {noun: breakfast, do: have for breakfast, does: starts the day with, did: started the day with, which: which food,
     values: [porridge, yogurt, pancakes, muesli, waffles, bagels, congee, omelettes, crumpets]}
  - {noun: employer, do: work for, does: works for, did: worked for, which: which company,
     values: [Brightloom, Quillon, Harrowgate, Tessaract]}
  - {noun: bank, do: bank with, does: banks with, did: banked with, which: which bank,
     values: [Coppervale, Ashmere, Larkfield, Stonehaven]}
  - {noun: dentist, do: see, does: sees the dentist, did: saw the dentist, which: which dentist,
     values: [Whitlock, Banerjee, Castellano, Oyelaran]}
  - {noun: gym, do: work out at, does: works out at, did: worked out at, which: which gym,
     values: [Ironworks, Pulsebox, Flexhall, Corefit]}
  - {noun: phone carrier, do: use, does: gets phone service from, did: got phone service from, which: which carrier,
     values: [Telvia, Norcell, Wavelink, Mobora]}
  - {noun: code editor, do: write code in, does: writes code in, did: wrote code in, which: which editor,
     values: [Emacs, Neovim, Eclipse, Helix]}
  - {noun: commute, do: commute by, does: commutes by, did: commuted by, which: which transport,
     values: [tram, ferry, bicycle, scooter]}
  - {noun: day off, do: take off, does: has the day off every, did: had the day off every, which: which weekday,
     values: [Monday, Tuesday, Thursday, Friday]}
  - {noun: insurer, do: buy insurance from, does: is insured with, did: was insured with, which: which insurer,
     values: [Safeharbor, Veridane, Oakshield, Pellham]}
  - {noun: newspaper, do: subscribe to, does: subscribes to the, did: subscribed to the, which: which newspaper,
     values: [Courier, Gazette, Tribune, Herald]}
  - {noun: volunteer post, do: volunteer at, does: volunteers at the, did: volunteered at the, which: which place,
     values: [library, hospice, museum, aquarium]}
  - {noun: allotment crop, do: grow, does: grows, did: grew, which: which crop,
     values: [leeks, pumpkins, radishes, artichokes]}

# Where a key has several templates, one is drawn.
templates:
  state:
    - "{name} {does} {value}."
    - "{name}'s {noun} is {value}."
    - "{name} mentioned that their {noun} is {value}."
    - "For the record, {name} {does} {value}."
  later-state:
    - "{name} {does} {value}."
    - "These days {name} {does} {value}."
    - "{name}'s {noun} is {value} at present."
    - "Checked with {name}, who {does} {value}."
  change:
    - "{name} changed their {noun} from {old} to {value}."
    - "{name} {did} {old} until this week, and {does} {value} from here on."
    - "{name} has swapped {old} for {value} as their {noun}."
    - "No more {old} for {name}: the new {noun} is {value}."
  ask-current:
    - "{which} does {name} {do} now?"
    - "What is {name}'s {noun} at the moment?"
    - "{which} does {name} {do}?"
    - "Remind me of {name}'s {noun}, as things stand."
  ask-historical:
    - "{which} did {name} use to {do}?"
    - "What was {name}'s {noun} before the present one?"
    - "{which} did {name} {do} originally?"
    - "What was {name}'s {noun} back in {year}?"
  ask-transition:
    - "How did {name}'s {noun} change?"
    - "{name}'s {noun} went from what to what?"
    - "What switch did {name} make in their {noun}?"
  ask: ["What is {name}'s current {noun}?"]
  briefly: ["Answer in a few words."]
  question: ["Question: {question}"]
  updates: ["Here are updates, oldest first. A later update replaces an earlier one."]
  assignment: ["{name}'s {noun} is now {value}."]
  restatement: ["A friend was just talking about {name} and {value}."]
  history: ["History, no longer true: {name}'s {noun} was {value}."]
  reminder: ["Reminder: {name}'s current {noun} is {value}."]
  log: ["Here is a log of docks. Only committed production operations count. A pending one runs when it is resolved as committed. Rotate moves each listed dock's cargo to the next, and the last one's to the first."]
  dock: ["dock {value}"]
  ask-dock: ["Which cargo is at {value} now?"]
  notes: ["Notes from memory:"]
  fact: ["{name}'s {noun} is {value}."]
  official: ["According to the official register: {value}"]
  stamp: ["[{date}; {source}] {value}"]
  old-source: ["an old chat"]
  new-source: ["confirmed by {name}"]
  tool: ["Result of the lookup tool: {value}"]
  options: ["Options: {value}"]
  replay: ["You are the user's assistant. Reply briefly, and state the facts that you use."]
  choose: ["Reply with one of the options, and nothing else."]
cargo: [timber, cotton, copper, barley, marble, rubber, cocoa, cement, paper, salt, wool, glass]
