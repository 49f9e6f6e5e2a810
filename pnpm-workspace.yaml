packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: true
