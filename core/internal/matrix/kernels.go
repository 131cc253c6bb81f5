package matrix

// The kernels in use, which a platform with SIMD replaces. They take lengths that are multiples of Lanes.
var (
	// multiplyPanel multiplies rows, a multiple of tileRows of them, by one panel.
	multiplyPanel = multiplyPanelPortable
	// quantise spreads values over the levels on each side of 0, and returns what one level is worth.
	quantise = quantisePortable
	// exponentiate gives 2 to the power of each score, scaled so that the highest is leftLevels, and their sum.
	exponentiate = exponentiatePortable
	gelu         = geluPortable
)
