// The product of portable.go, in NEON.

#include "textflag.h"

// Go's assembler lacks these, so they are encoded from the numbers of their registers.
#define SMLAL(upper, n, m, lane, d) WORD $(0x0f402000 | (upper)<<30 | ((lane)>>2)<<11 | ((lane)&3)<<20 | (m)<<16 | (n)<<5 | (d))
#define SCVTF(d) WORD $(0x4e21d800 | (d)<<5 | (d))
#define FMUL(m, d) WORD $(0x6e20dc00 | (m)<<16 | (d)<<5 | (d))
#define FADD(m, d) WORD $(0x4e20d400 | (m)<<16 | (d)<<5 | (d))

// V0 to V3 hold eight steps of four rows, and V16 to V31 their sums. One step of the panel is in two registers.
#define ROW(row, low, high, lane) \
	SMLAL(0, low, row, lane, 16+4*row); \
	SMLAL(1, low, row, lane, 17+4*row); \
	SMLAL(0, high, row, lane, 18+4*row); \
	SMLAL(1, high, row, lane, 19+4*row)

#define STEP(low, high, lane) \
	ROW(0, low, high, lane); ROW(1, low, high, lane); ROW(2, low, high, lane); ROW(3, low, high, lane)

#define STEPS(lane) \
	VLD2.P 32(R9), [V4.H8, V5.H8]; \
	VLD2.P 32(R9), [V6.H8, V7.H8]; \
	STEP(4, 6, lane); \
	STEP(5, 7, lane+1)

// V8 to V11 hold the scales of the columns, and V12 to V15 their biases.
#define FINISH(row, part) \
	SCVTF(16+4*row+part); FMUL(0, 16+4*row+part); FMUL(8+part, 16+4*row+part); FADD(12+part, 16+4*row+part)

#define STORE(row, a, b, c, d) \
	VLD1R.P 4(R3), [V0.S4]; \
	FINISH(row, 0); FINISH(row, 1); FINISH(row, 2); FINISH(row, 3); \
	VST1 [a.S4, b.S4, c.S4, d.S4], (R0); \
	ADD  R1<<2, R0

#define CLEAR(a, b, c, d) VMOVI $0, a.B16; VMOVI $0, b.B16; VMOVI $0, c.B16; VMOVI $0, d.B16

TEXT ·multiplyPanelSIMD(SB), NOSPLIT, $0-112
	MOVD   out_base+0(FP), R0
	MOVD   stride+24(FP), R1
	MOVD   left_base+32(FP), R2
	MOVD   scales_base+56(FP), R3
	MOVD   scales_len+64(FP), R4
	MOVD   panel_base+80(FP), R5
	MOVD   panel_len+88(FP), R6
	MOVD   affine+104(FP), R7
	VLD1.P 64(R7), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1   (R7), [V12.S4, V13.S4, V14.S4, V15.S4]
	ADD    R6<<1, R5, R8 // the end of the panel
	LSR    $3, R6        // the bytes in a row

tile:
	CLEAR(V16, V17, V18, V19)
	CLEAR(V20, V21, V22, V23)
	CLEAR(V24, V25, V26, V27)
	CLEAR(V28, V29, V30, V31)
	MOVD R5, R9
	ADD  R6, R2, R10
	ADD  R6, R10, R11
	ADD  R6, R11, R12

steps:
	VLD1.P 16(R2), [V0.H8]
	VLD1.P 16(R10), [V1.H8]
	VLD1.P 16(R11), [V2.H8]
	VLD1.P 16(R12), [V3.H8]
	STEPS(0)
	STEPS(2)
	STEPS(4)
	STEPS(6)
	CMP    R8, R9
	BLO    steps

	STORE(0, V16, V17, V18, V19)
	STORE(1, V20, V21, V22, V23)
	STORE(2, V24, V25, V26, V27)
	STORE(3, V28, V29, V30, V31)
	MOVD R12, R2
	SUBS $4, R4
	BGT  tile
	RET
