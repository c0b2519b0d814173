# Wording for profiles that rules may be tuned on. It shares no attribute or template with the lab's own.
names: [Odile, Bram, Sunniva, Tariq]
attributes:
  - {noun: neighbourhood, do: rent in, does: rents in, did: rented in, which: which neighbourhood, values: [Eastgate, Millbrook, Northcote]}
  - {noun: laptop, do: carry, does: carries a, did: carried a, which: which laptop, values: [ThinkPad, MacBook, Chromebook]}
  - {noun: morning drink, do: drink, does: drinks, did: drank, which: which drink, values: [espresso, matcha, rooibos]}
  - {noun: team, do: belong to, does: belongs to, did: belonged to, which: which team, values: [Payments, Logistics, Analytics]}
  - {noun: hairdresser, do: go to, does: gets haircuts from, did: got haircuts from, which: which hairdresser, values: [Giulia, Hamish, Noor]}
  - {noun: supermarket, do: shop at, does: shops at, did: shopped at, which: which shop, values: [Greenbasket, Pennywise, Freshmart]}
  - {noun: craft, do: practise, does: practises, did: practised, which: which craft, values: [pottery, weaving, bookbinding]}
  - {noun: airline, do: fly with, does: flies with, did: flew with, which: which airline, values: [Skyreach, Aerolux, Jetvane]}
  - {noun: choir part, do: sing, does: sings, did: sang, which: which part, values: [alto, tenor, baritone]}
  - {noun: cloud host, do: deploy to, does: deploys to, did: deployed to, which: which host, values: [Nimbara, Stratix, Cirrona]}
templates:
  state: ["{name} says the {noun} is {value}.", "Note: {name} {does} {value}.", "{name}, {noun}: {value}"]
  later-state: ["{name} currently {does} {value}.", "Note: {name} {does} {value}.", "The {noun} of {name} is {value}."]
  change:
    - "{name} switched {noun}: {old} is out, {value} is in."
    - "{name} no longer {does} {old} and now {does} {value}."
    - "{name} gave up {old} in favour of {value}."
  ask-current: ["{which} does {name} currently {do}?", "Tell me {name}'s {noun} today.", "What's the {noun} of {name}?"]
  ask-historical: ["{which} did {name} {do} previously?", "What was {name}'s former {noun}?", "In {year}, {which} did {name} {do}?"]
  ask-transition: ["What happened to {name}'s {noun}?", "What did {name} replace their {noun} with, and what was it?", "When did {name} change {noun}?"]
cargo: []
