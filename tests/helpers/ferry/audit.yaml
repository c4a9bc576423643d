proving_ground:
  components: {wagons: {Cart: {load: 1}, Dray: {load: 4}}}
  position: {units: {West: [Cart, Dray]}}
examples: []
