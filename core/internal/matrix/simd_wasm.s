//go:build go1.27

// The kernels of portable.go, in WebAssembly SIMD. The assembler gives an offset only to
// V128Load, so stores add theirs to the address, and values are loaded and then splatted.

#include "textflag.h"

#define AT(r) Get r; I32WrapI64
#define ADVANCE(r, n) Get r; I64Const $n; I64Add; Set r
#define ADVANCEBY(r, by) Get r; Get by; I64Add; Set r
#define END(r, base, length, shift) Get base; I64Load length; I64Const $shift; I64Shl; I64Add; Set r
#define CONSTANT(name, offset, v) I64Const $name(SB); I32WrapI64; F32Load $offset; F32x4Splat; Set v
#define BITS(bits, v) I32Const $bits; I32x4Splat; Set v
// The assembler reads a lane from the second operand, and takes a lone one for lane 0.
#define LANE(n) $0, $n
#define SMALLEST 0x1e3ce508
#define ROUNDER 0x4b400000

// COLUMNS adds two steps of two rows, which are in V8 and V9, to the sums of four columns.
#define COLUMNS(offset, upper, lower) \
	AT(R6); V128Load $(offset); Set V10; \
	Get V10; Get V8; I32x4DotI16x8S; Get upper; I32x4Add; Set upper; \
	Get V10; Get V9; I32x4DotI16x8S; Get lower; I32x4Add; Set lower

#define STEP(n) \
	AT(R2); I32Load $(4*n); I32x4Splat; Set V8; \
	AT(R10); I32Load $(4*n); I32x4Splat; Set V9; \
	COLUMNS(64*n, V0, V4); \
	COLUMNS(64*n+16, V1, V5); \
	COLUMNS(64*n+32, V2, V6); \
	COLUMNS(64*n+48, V3, V7)

#define FINISH(sums, offset) \
	AT(R0); I32Const $offset; I32Add; \
	Get sums; F32x4ConvertI32x4S; Get V8; F32x4Mul; \
	AT(R9); V128Load $offset; F32x4Mul; \
	AT(R9); V128Load $(64+offset); F32x4Add; \
	V128Store $0

#define STORE(a, b, c, d) \
	AT(R3); F32Load $0; F32x4Splat; Set V8; \
	FINISH(a, 0); FINISH(b, 16); FINISH(c, 32); FINISH(d, 48); \
	ADVANCE(R3, 4); ADVANCEBY(R0, R1)

TEXT ·multiplyPanelSIMD(SB), NOSPLIT, $0-112
	MOVD out_base+0(FP), R0
	I64Load stride+24(FP); I64Const $2; I64Shl; Set R1
	MOVD left_base+32(FP), R2
	MOVD scales_base+56(FP), R3
	END(R4, R3, scales_len+64(FP), 2)
	MOVD panel_base+80(FP), R5
	END(R7, R5, panel_len+88(FP), 1)
	I64Load panel_len+88(FP); I64Const $3; I64ShrU; Set R8 // the bytes in a row
	MOVD affine+104(FP), R9

tile:
	Loop
		BITS(0, V0); BITS(0, V1); BITS(0, V2); BITS(0, V3)
		BITS(0, V4); BITS(0, V5); BITS(0, V6); BITS(0, V7)
		Get R5; Set R6
		Get R2; Get R8; I64Add; Set R10

	steps:
		Loop
			STEP(0)
			STEP(1)
			STEP(2)
			STEP(3)
			ADVANCE(R2, 16); ADVANCE(R10, 16); ADVANCE(R6, 256)
			Get R6; Get R7; I64LtU; BrIf steps
		End

		STORE(V0, V1, V2, V3)
		STORE(V4, V5, V6, V7)
		Get R10; Set R2
		Get R3; Get R4; I64LtU; BrIf tile
	End
	RET

// TOP leaves the highest of the lanes of V0 and V1 in F0.
#define TOP \
	Get V0; Get V1; F32x4Pmax; Set V0; \
	Get V0; F32x4ExtractLane LANE(0); Get V0; F32x4ExtractLane LANE(1); F32Max; \
	Get V0; F32x4ExtractLane LANE(2); Get V0; F32x4ExtractLane LANE(3); F32Max; F32Max; Set F0

// ROUND is the portable round, with the rounder in V15.
#define ROUND Get V15; F32x4Add; Get V15; I32x4Sub

TEXT ·quantiseSIMD(SB), NOSPLIT, $0-60
	MOVD out_base+0(FP), R0
	MOVD values_base+24(FP), R1
	END(R2, R1, values_len+32(FP), 2)
	F32Load levels+48(FP); Set F1
	BITS(SMALLEST, V0); BITS(SMALLEST, V1); BITS(ROUNDER, V15)
	Get R1; Set R3

highest:
	Loop
		Get V0; AT(R3); V128Load $0; F32x4Abs; F32x4Pmax; Set V0
		Get V1; AT(R3); V128Load $16; F32x4Abs; F32x4Pmax; Set V1
		ADVANCE(R3, 32)
		Get R3; Get R2; I64LtU; BrIf highest
	End

	TOP
	Get SP; Get F0; Get F1; F32Div; F32Store scale+56(FP)
	Get F1; Get F0; F32Div; F32x4Splat; Set V0

levels:
	Loop
		AT(R0)
		AT(R1); V128Load $0; Get V0; F32x4Mul; ROUND
		AT(R1); V128Load $16; Get V0; F32x4Mul; ROUND
		I16x8NarrowI32x4S; V128Store $0
		ADVANCE(R0, 16); ADVANCE(R1, 32)
		Get R1; Get R2; I64LtU; BrIf levels
	End
	RET

// POWER leaves four levels on the stack, and adds them to V1. V3 holds the whole power, plus the rounder.
#define POWER(offset) \
	AT(R1); V128Load $offset; Get V0; F32x4Sub; Get V8; F32x4Pmax; Set V2; \
	Get V2; Get V15; F32x4Add; Set V3; \
	Get V2; Get V3; Get V15; F32x4Sub; F32x4Sub; Set V2; \
	Get V9; Get V2; F32x4Mul; Get V10; F32x4Add; Get V2; F32x4Mul; Get V11; F32x4Add; Get V2; F32x4Mul; Get V12; F32x4Add; \
	Get V3; I32Const $23; I32x4Shl; I32x4Add; ROUND; Set V2; \
	Get V1; Get V2; I32x4Add; Set V1; \
	Get V2

TEXT ·exponentiateSIMD(SB), NOSPLIT, $0-52
	MOVD out_base+0(FP), R0
	MOVD scores_base+24(FP), R1
	END(R2, R1, scores_len+32(FP), 2)
	CONSTANT(·powerOfTwo, 0, V8)
	CONSTANT(·powerOfTwo, 4, V9)
	CONSTANT(·powerOfTwo, 8, V10)
	CONSTANT(·powerOfTwo, 12, V11)
	CONSTANT(·powerOfTwo, 16, V12)
	BITS(ROUNDER, V15)
	AT(R1); V128Load $0; Set V0
	Get V0; Set V1
	Get R1; Set R3

highest:
	Loop
		Get V0; AT(R3); V128Load $0; F32x4Pmax; Set V0
		Get V1; AT(R3); V128Load $16; F32x4Pmax; Set V1
		ADVANCE(R3, 32)
		Get R3; Get R2; I64LtU; BrIf highest
	End

	TOP
	Get F0; F32x4Splat; Set V0
	BITS(0, V1)

powers:
	Loop
		AT(R0)
		POWER(0)
		POWER(16)
		I16x8NarrowI32x4S; V128Store $0
		ADVANCE(R0, 16); ADVANCE(R1, 32)
		Get R1; Get R2; I64LtU; BrIf powers
	End

	Get SP
	Get V1; I32x4ExtractLane LANE(0); Get V1; I32x4ExtractLane LANE(1); I32Add
	Get V1; I32x4ExtractLane LANE(2); Get V1; I32x4ExtractLane LANE(3); I32Add; I32Add
	I32Store sum+48(FP)
	RET

#define TERM(v) Get V2; F32x4Mul; Get v; F32x4Add

TEXT ·geluSIMD(SB), NOSPLIT, $0-24
	MOVD values_base+0(FP), R0
	END(R1, R0, values_len+8(FP), 2)
	CONSTANT(·normalCurve, 0, V4)
	CONSTANT(·normalCurve, 4, V5)
	CONSTANT(·normalCurve, 8, V6)
	CONSTANT(·normalCurve, 12, V7)
	CONSTANT(·normalCurve, 16, V8)
	CONSTANT(·normalCurve, 20, V9)
	CONSTANT(·normalCurve, 24, V10)
	CONSTANT(·normalCurve, 28, V11)
	CONSTANT(·normalCurve, 32, V12)
	CONSTANT(·normalCurve, 36, V13)

values:
	Loop
		AT(R0); V128Load $0; Set V0
		Get V0; Get V4; F32x4Pmax; Get V5; F32x4Pmin; Set V1
		Get V1; Get V1; F32x4Mul; Set V2
		AT(R0)
		Get V6; TERM(V7); TERM(V8); TERM(V9); TERM(V10); TERM(V11); TERM(V12)
		Get V1; F32x4Mul; Get V13; F32x4Add; Get V0; F32x4Mul
		V128Store $0
		ADVANCE(R0, 16)
		Get R0; Get R1; I64LtU; BrIf values
	End
	RET
