package matrix

// The product takes most of the time, and is the only kernel in NEON.
func init() { multiplyPanel = multiplyPanelSIMD }

//go:noescape
func multiplyPanelSIMD(out []float32, stride int, left []int16, scales []float32, panel []int16, affine *[2 * Lanes]float32)
