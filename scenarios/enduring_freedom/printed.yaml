# Everything that the rulebook states about the components, each fact with its rule. Nothing here is a stand-in.
facts:
  - rule: "6.0"
    says: The setup names 28 zones.
    components:
      zones: {Kabul, Kandahar, Kunduz, Mazar-i-Sharif, Herat, Zaranj, Ghazni, Jalalabad, Bagram, Tora Bora, Shah-i-Kot,
              Helmand, Spin Boldak, Lashkargam, Gardez, Khyber, Farah, Turkestan, Balkh, Baghlan, Hazarajat, Panjshir,
              Shebergan, Chaghcharan, Fayzabad, Hindu Kush West, Hindu Kush Central, Hindu Kush East}
  - rule: "8.0"
    says: Helmand is a region, Kabul a city and Tora Bora a stronghold.
    components: {zones: {Helmand: {kind: region}, Kabul: {kind: city}, Tora Bora: {kind: stronghold}}}
  - rule: "8.2"
    says: Kandahar is a city or stronghold, and borders Lashkargam and Spin Boldak.
    components: {zones: {Kandahar: {terrain: clear}}, borders: [[Kandahar, Lashkargam], [Kandahar, Spin Boldak]]}
  - rule: "8.2"
    says: Jalalabad is a city inside the Khyber region.
    components: {zones: {Jalalabad: {kind: city}, Khyber: {kind: region}}, borders: [[Jalalabad, Khyber]]}
  - rule: "8.3"
    says: Khyber is mountain.
    components: {zones: {Khyber: {terrain: mountain}}}
  - rule: "8.5"
    says: The Staging Areas are the Persian Gulf, Pakistan and Central Asia.
    components: {staging: {Persian Gulf, Pakistan, Central Asia}}
  - rule: "8.5"
    says: By the example printed after 8.11, the Persian Gulf has a basing number of 10.
    components: {staging: {Persian Gulf: {capacity: 10}}}
  - rule: "16.1"
    says: By the note, Herat is a city inside Farah.
    components: {zones: {Herat: {kind: city}, Farah: {kind: region}}, borders: [[Herat, Farah]]}
  - rule: "16.1"
    says: By the example, Khyber borders Kabul and Tora Bora.
    components: {borders: [[Kabul, Khyber], [Khyber, Tora Bora]]}
  - rule: "16.1"
    says: By the example, a march from Kabul passes through Bagram to Panjshir.
    components: {zones: {Bagram: {terrain: clear}}, borders: [[Kabul, Bagram], [Bagram, Panjshir]]}
  - rule: "19.1"
    says: By the example, Bagram has an airbase.
    components: {zones: {Bagram: {airbase: true}}}
  - rule: "19.7"
    says: Shah-i-Kot is a city or stronghold, and does not count as mountain.
    components: {zones: {Shah-i-Kot: {terrain: clear}}}
