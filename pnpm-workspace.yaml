packages:
  - packages/*

# Both ship working binaries, so their install scripts have nothing to add.
ignoredBuiltDependencies:
  - esbuild
  - webgpu
