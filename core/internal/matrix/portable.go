package matrix

import "math"

// The portable kernels define what the assembly must give. Each product is converted to
// float32, which keeps the compiler from fusing it with a sum.

// rounder rounds a small float to the nearest whole number when added, and leaves that in the low bits.
const rounder = 3 << 22

func round(x float32) int32 { return int32(math.Float32bits(x+rounder) - math.Float32bits(rounder)) }

func multiplyPanelPortable(out []float32, stride int, left []int16, scales []float32, panel []int16, affine *[2 * Lanes]float32) {
	depth := len(panel) / Lanes
	for i, scale := range scales {
		row := left[i*depth:][:depth]
		for first := 0; first < Lanes; first += 4 {
			var s0, s1, s2, s3 int32
			for k := 0; k+1 < len(row); k += 2 {
				a, b, w := int32(row[k]), int32(row[k+1]), (*[8]int16)(panel[k*Lanes+2*first:])
				s0 += a*int32(w[0]) + b*int32(w[1])
				s1 += a*int32(w[2]) + b*int32(w[3])
				s2 += a*int32(w[4]) + b*int32(w[5])
				s3 += a*int32(w[6]) + b*int32(w[7])
			}
			for c, sum := range [...]int32{s0, s1, s2, s3} {
				out[i*stride+first+c] = float32(float32(float32(sum)*scale)*affine[first+c]) + affine[Lanes+first+c]
			}
		}
	}
}

// smallest stands for the largest magnitude of a row of zeros.
const smallest = 1e-20

func quantisePortable(out []int16, values []float32, levels float32) (scale float32) {
	top := float32(smallest)
	for _, v := range values {
		top = max(top, v, -v)
	}
	factor := levels / top
	for i, v := range values {
		out[i] = int16(round(float32(v * factor)))
	}
	return top / levels
}

// powerOfTwo is the lowest power that counts, and then a polynomial for leftLevels × 2^x from -½ to ½, highest term first.
var powerOfTwo = [...]float32{-20, 0.05501 * leftLevels, 0.24221 * leftLevels, 0.69328 * leftLevels, leftLevels}

func exponentiatePortable(out []int16, scores []float32) (sum int32) {
	top, c := scores[0], &powerOfTwo
	for _, s := range scores {
		top = max(top, s)
	}
	for i, s := range scores {
		power := max(s-top, c[0])
		whole := round(power)
		x := power - float32(whole)
		value := float32((float32((float32(c[1]*x)+c[2])*x)+c[3])*x) + c[4]
		level := round(math.Float32frombits(math.Float32bits(value) + uint32(whole)<<23))
		out[i], sum = int16(level), sum+level
	}
	return sum
}

// normalCurve is the range of a polynomial, its terms in x² from the highest, and ½. With those, it gives the normal distribution.
var normalCurve = [...]float32{-3.8, 3.8, 3.23156403e-08, -2.05378459e-06, 5.63913322e-05, -0.000890253698, 0.00911708656, -0.065280793, 0.39836075, 0.5}

func geluPortable(values []float32) {
	c := &normalCurve
	for i, v := range values {
		x := min(max(v, c[0]), c[1])
		square, sum := float32(x*x), c[2]
		for _, term := range c[3:9] {
			sum = float32(sum*square) + term
		}
		values[i] = v * (float32(sum*x) + c[9])
	}
}
