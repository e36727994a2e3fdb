/**
 * The properties that the build shortens. Any other keeps its name, so a new one is safe.
 *
 * A name may be here only if nothing outside core and the backends reads or writes it, and it never becomes text: as a
 * string, a node's option in `explain()`, or a shader's constant or texture. tests/built.test.ts checks that.
 */
const OUR_OWN = `
  expression significand nodes workgroup monoid record column remainder textures hasDoubles outcome
  deviceOf tuning isVerified covers checkNotLost answer work quotient derive program used productOf hazard
  isPlain steps highest isLength resident checkAlive scoped movedTo isCommutative borrowed storeOf framebuffer
  hostArray permute combined plainKernel betweenTiles site lowest totalTrips specials variables flag isInside above
  isGone startOf isList trueType refusal checkCapacity allocate transferred maxQuads loads maxRows setColorMask meet
  quads commonDomain domainOf alarms hasLongInputs releaseAll memoryOf launch maxEntries executable computed isHead
  canvases destroyTexture checkExists pieceLength maxSortSpans readback copy bin renderer isAlwaysOn scaled
  sortPairs traced withoutOverflow watchers expose mostOf isOutput free tables keptBytes statements begin
  cursors flip newTotal rounds isWrapped lease beginDraw isComplete isRagged streamStart loops scanQuads
  quarters highBits summaryOf allowance isScalar needsNative setting reduceSegments segmentsOf runsOf
  mixesTypes isExposed isVolatile forgetFailures outcomes copyData allocateLength readPart sites onFree onDrop
  canChoose loadCpu floatFromBits bitsFromFloat needsIndices times folder userWorkgroup reduceRows attached uniforms
  spend holders checkNoError readErrors isStream scanWords reduceQuads gatherIndices blindGroups firstBudget idleBelow
  staging freeBuffers encoders receipts lift firstLeastDouble sortSegments shown nativeStep histogramByAdding
  histogramBySorting reduceOf scanOf scanSegments computesOnDoubles dropData follows readsAnyNumber withAlarm isAlive
  isAlarm deferWrite ofSteps maxWeight isTaken snapshot isAutomatic prefersCpu loadNext sliding alternating
  maxLocalBins maxHistogramGroups sizedBy reduceFan scanFan upperScanFan firstRow tryFramebuffer samplers flushSoon
  maxPointsPerDraw maxWorkPerFlush minTexelsPerDraw hold during disown destroyBuffers maxPolls usesSubgroups
  fewSortTiles maxTurns maxBudget minSliceTiles maxGroupsPerDimension likelyLength workgroups operations
  leastRanks givenBits quantilesOf groupsOf statisticOfSegments unitPower hasNaN groupByKeys
  cacheWords needs isSpecial flagIn sums hasSpecials isOfFloats placeAmong sumsInBins rowLength hugeUnits
  firstRows isBitmap reach means unmoved binOf topOf isFew optionalOps sourceFor combinerOf emitter stores limbs
  specialExponent fractionBits engine each most rest special enter fields digit fuses given adapter
  room recipe outputMemory compiled hasGrowth growing betweenGrowths compiling loadGrowth checkBuffers
  alwaysCovers isBorrowed isDestroyed definition mayBePieced staged readers isElastic shortfalls
  whole field looks recorded lists plans copies template executables faultIn chosenBy copier reduced reducedByKey
  uniqueOf inRowOrder sortLists checkRecords expanded histogramOf merged scanReordered searchSegments
  sliced topOfSegments uniqueOfChosen idle factories hasShortStream firstLeast gatherRecords kernelBody scatterOf
  reduceAlongAxis isLean setAside endOf eachBlock writeLoop hoist reserve vectorOf hasResult
  ofBits ofDoubles ofIntegers ofFloats settings mutedTilePeriod canChange hugeSort moving
  mergeWorkgroup mustAgree teamQuads directly placing
`;

/** Some Web API has each of these too, but on an object that the library never touches. */
const ALSO_THE_WEBS = `
  elements domain arguments fixed store literal grid first sizes fraction release context items block
  parameters flags draw detail access bound bytes willChange held changed weight restore symbols
`;

/** @param {string} text */
const wordsIn = (text) => text.trim().split(/\s+/);

export const NAMESAKES = wordsIn(ALSO_THE_WEBS);
export const INTERNAL_NAMES = [...NAMESAKES, ...wordsIn(OUR_OWN)];
