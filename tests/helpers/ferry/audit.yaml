proving_ground:
  components: {loads: {Cart: 1, Dray: 4}}
  position: {West: [Cart, Dray]}
examples: []
