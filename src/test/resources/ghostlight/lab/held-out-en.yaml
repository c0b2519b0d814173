# Wording that no rule may be tuned on. The evidence pack's published figure is measured on it.
names: [Ingrid, Mateo, Farida, Callum, Neha, Dmitri]
attributes:
  - {noun: phone, do: own, does: owns a, did: owned a, which: which phone, values: [Pixel, Fairphone, Xperia]}
  - {noun: university, do: attend, does: attends, did: attended, which: which university, values: [Leiden, McGill, Uppsala]}
  - {noun: landlord, do: pay rent to, does: pays rent to, did: paid rent to, which: which landlord, values: [Hargreaves, Mbeki, Sorensen]}
  - {noun: browser, do: browse with, does: browses with, did: browsed with, which: which browser, values: [Firefox, Vivaldi, Safari]}
  - {noun: pharmacy, do: collect prescriptions from, does: collects prescriptions from, did: collected prescriptions from, which: which pharmacy, values: [Wellcroft, Medilane, Apotheca]}
  - {noun: football club, do: support, does: supports, did: supported, which: which club, values: [Everton, Ajax, Benfica]}
  - {noun: dance, do: learn, does: is learning, did: was learning, which: which dance, values: [tango, salsa, flamenco]}
  - {noun: accountant, do: file taxes through, does: files taxes through, did: filed taxes through, which: which accountant, values: [Pemberton, Iqbal, Rasmussen]}
  - {noun: camera, do: shoot with, does: shoots with a, did: shot with a, which: which camera, values: [Nikon, Leica, Pentax]}
  - {noun: energy supplier, do: get electricity from, does: gets electricity from, did: got electricity from, which: which supplier, values: [Voltaine, Greenspark, Northwatt]}
  - {noun: holiday spot, do: spend summers in, does: spends summers in, did: spent summers in, which: which region, values: [Crete, Brittany, Sardinia]}
  - {noun: thesis topic, do: write about, does: writes about, did: wrote about, which: which topic, values: [glaciers, beekeeping, cartography]}
  - {noun: podcast, do: listen to, does: listens to, did: listened to, which: which podcast, values: [Nightshift, Longwave, Sidebar]}
  - {noun: nickname, do: go by, does: goes by, did: went by, which: which name, values: [Pip, Ziggy, Sparrow]}
templates:
  state:
    - "I learned that {name} {does} {value}."
    - "When it comes to the {noun}, {name} has {value}."
    - "{value} is the {noun} that {name} named."
    - "According to our chat, {name} {does} {value}."
  later-state:
    - "Nowadays {name} {does} {value}."
    - "{name} confirmed that the {noun} is {value}."
    - "As of today, {name} {does} {value}."
    - "{name} is happy with {value} as the {noun}."
  change:
    - "After a long time with {old}, {name} opted for {value} as the {noun}."
    - "{name} used to {do} {old} but {does} {value} instead."
    - "{value} has taken the place of {old} as {name}'s {noun}."
    - "{name} dropped {old} and picked {value} for the {noun}."
  ask-current:
    - "{which} does {name} {do} nowadays?"
    - "Do you know the latest on {name}'s {noun}?"
    - "I need {name}'s up-to-date {noun}."
    - "Right now, {which} does {name} {do}?"
  ask-historical:
    - "{which} did {name} {do} at first?"
    - "What did {name} have as a {noun} earlier on?"
    - "Which was the old {noun} of {name}?"
    - "During {year}, what was the {noun} of {name}?"
  ask-transition:
    - "Has {name}'s {noun} changed, and in what way?"
    - "Describe the move {name} made with the {noun}."
    - "What replaced what as {name}'s {noun}?"
cargo: []
