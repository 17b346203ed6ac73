packages:
  - packages/*
allowBuilds:
  esbuild: false
  "@scarf/scarf": false
