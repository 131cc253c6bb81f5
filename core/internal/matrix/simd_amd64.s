// The kernels of portable.go, in AVX2.

#include "textflag.h"

#define SMALLEST $0x1e3ce508

// ROW adds two steps of one row to its 16 sums. Y8 and Y9 hold those steps of the panel.
#define ROW(at, low, high) \
	VPBROADCASTD at, Y10; \
	VPMADDWD     Y8, Y10, Y11; \
	VPMADDWD     Y9, Y10, Y10; \
	VPADDD       Y11, low, low; \
	VPADDD       Y10, high, high

#define STEP(n) \
	VMOVDQU (64*n)(BX), Y8; \
	VMOVDQU (64*n+32)(BX), Y9; \
	ROW((4*n)(SI), Y0, Y1); \
	ROW((4*n)(SI)(R9*1), Y2, Y3); \
	ROW((4*n)(SI)(R9*2), Y4, Y5); \
	ROW((4*n)(SI)(R10*1), Y6, Y7)

#define FINISH(sums, offset) \
	VCVTDQ2PS sums, sums; \
	VMULPS    Y10, sums, sums; \
	VMULPS    offset(R11), sums, sums; \
	VADDPS    (64+offset)(R11), sums, sums; \
	VMOVUPS   sums, offset(DI)

#define STORE(low, high) \
	VBROADCASTSS (DX), Y10; \
	FINISH(low, 0); \
	FINISH(high, 32); \
	ADDQ $4, DX; \
	ADDQ R8, DI

TEXT ·multiplyPanelSIMD(SB), NOSPLIT, $0-112
	MOVQ out_base+0(FP), DI
	MOVQ stride+24(FP), R8
	MOVQ left_base+32(FP), SI
	MOVQ scales_base+56(FP), DX
	MOVQ scales_len+64(FP), CX
	MOVQ panel_base+80(FP), R12
	MOVQ panel_len+88(FP), R9
	MOVQ affine+104(FP), R11
	SHLQ $2, R8
	LEAQ (R12)(R9*2), R13 // the end of the panel
	SHRQ $3, R9           // the bytes in a row
	LEAQ (R9)(R9*2), R10

tile:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	MOVQ  R12, BX

steps:
	STEP(0)
	STEP(1)
	STEP(2)
	STEP(3)
	ADDQ $16, SI
	ADDQ $256, BX
	CMPQ BX, R13
	JB   steps

	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	ADDQ R10, SI
	SUBQ $4, CX
	JG   tile
	VZEROUPPER
	RET

// TOP leaves the highest of the lanes of Y0 and Y1 in all those of Y0.
#define TOP \
	VMAXPS     Y1, Y0, Y0; \
	VPERM2F128 $1, Y0, Y0, Y1; \
	VMAXPS     Y1, Y0, Y0; \
	VPERMILPS  $0x4e, Y0, Y1; \
	VMAXPS     Y1, Y0, Y0; \
	VPERMILPS  $0xb1, Y0, Y1; \
	VMAXPS     Y1, Y0, Y0

// NARROW stores the whole numbers of Y2 and Y3 as 16 int16s.
#define NARROW \
	VPACKSSDW Y3, Y2, Y2; \
	VPERMQ    $0xd8, Y2, Y2; \
	VMOVDQU   Y2, (DI)(AX*2)

TEXT ·quantiseSIMD(SB), NOSPLIT, $0-60
	MOVQ         out_base+0(FP), DI
	MOVQ         values_base+24(FP), SI
	MOVQ         values_len+32(FP), CX
	VBROADCASTSS levels+48(FP), Y5
	VPCMPEQD     Y4, Y4, Y4
	VPSRLD       $1, Y4, Y4 // all but the sign
	MOVL         SMALLEST, AX
	VMOVD        AX, X0
	VPBROADCASTD X0, Y0
	VMOVAPS      Y0, Y1
	XORQ         AX, AX

highest:
	VANDPS (SI)(AX*4), Y4, Y2
	VANDPS 32(SI)(AX*4), Y4, Y3
	VMAXPS Y2, Y0, Y0
	VMAXPS Y3, Y1, Y1
	ADDQ   $16, AX
	CMPQ   AX, CX
	JB     highest

	TOP
	VDIVSS X5, X0, X1
	VMOVSS X1, scale+56(FP)
	VDIVPS Y0, Y5, Y0
	XORQ   AX, AX

levels:
	VMULPS    (SI)(AX*4), Y0, Y2
	VMULPS    32(SI)(AX*4), Y0, Y3
	VCVTPS2DQ Y2, Y2
	VCVTPS2DQ Y3, Y3
	NARROW
	ADDQ      $16, AX
	CMPQ      AX, CX
	JB        levels
	VZEROUPPER
	RET

#define POWER(offset, y) \
	VMOVUPS   offset(SI)(AX*4), Y4; \
	VSUBPS    Y0, Y4, Y4; \
	VMAXPS    Y8, Y4, Y4; \
	VCVTPS2DQ Y4, Y5; \
	VCVTDQ2PS Y5, Y6; \
	VSUBPS    Y6, Y4, Y4; \
	VMULPS    Y9, Y4, y; \
	VADDPS    Y10, y, y; \
	VMULPS    Y4, y, y; \
	VADDPS    Y11, y, y; \
	VMULPS    Y4, y, y; \
	VADDPS    Y12, y, y; \
	VPSLLD    $23, Y5, Y5; \
	VPADDD    Y5, y, y; \
	VCVTPS2DQ y, y; \
	VPADDD    y, Y1, Y1

TEXT ·exponentiateSIMD(SB), NOSPLIT, $0-52
	MOVQ         out_base+0(FP), DI
	MOVQ         scores_base+24(FP), SI
	MOVQ         scores_len+32(FP), CX
	VBROADCASTSS ·powerOfTwo+0(SB), Y8
	VBROADCASTSS ·powerOfTwo+4(SB), Y9
	VBROADCASTSS ·powerOfTwo+8(SB), Y10
	VBROADCASTSS ·powerOfTwo+12(SB), Y11
	VBROADCASTSS ·powerOfTwo+16(SB), Y12
	VMOVUPS      (SI), Y0
	VMOVAPS      Y0, Y1
	XORQ         AX, AX

highest:
	VMAXPS (SI)(AX*4), Y0, Y0
	VMAXPS 32(SI)(AX*4), Y1, Y1
	ADDQ   $16, AX
	CMPQ   AX, CX
	JB     highest

	TOP
	VPXOR Y1, Y1, Y1
	XORQ  AX, AX

powers:
	POWER(0, Y2)
	POWER(32, Y3)
	NARROW
	ADDQ $16, AX
	CMPQ AX, CX
	JB   powers

	VEXTRACTI128 $1, Y1, X2
	VPADDD       X2, X1, X1
	VPHADDD      X1, X1, X1
	VPHADDD      X1, X1, X1
	VMOVD        X1, AX
	MOVL         AX, sum+48(FP)
	VZEROUPPER
	RET

#define TERM(y) \
	VMULPS Y2, Y3, Y3; \
	VADDPS y, Y3, Y3

TEXT ·geluSIMD(SB), NOSPLIT, $0-24
	MOVQ         values_base+0(FP), SI
	MOVQ         values_len+8(FP), CX
	VBROADCASTSS ·normalCurve+0(SB), Y4
	VBROADCASTSS ·normalCurve+4(SB), Y5
	VBROADCASTSS ·normalCurve+8(SB), Y6
	VBROADCASTSS ·normalCurve+12(SB), Y7
	VBROADCASTSS ·normalCurve+16(SB), Y8
	VBROADCASTSS ·normalCurve+20(SB), Y9
	VBROADCASTSS ·normalCurve+24(SB), Y10
	VBROADCASTSS ·normalCurve+28(SB), Y11
	VBROADCASTSS ·normalCurve+32(SB), Y12
	VBROADCASTSS ·normalCurve+36(SB), Y13

values:
	VMOVUPS (SI), Y0
	VMAXPS  Y4, Y0, Y1
	VMINPS  Y5, Y1, Y1
	VMULPS  Y1, Y1, Y2
	VMOVAPS Y6, Y3
	TERM(Y7)
	TERM(Y8)
	TERM(Y9)
	TERM(Y10)
	TERM(Y11)
	TERM(Y12)
	VMULPS  Y1, Y3, Y3
	VADDPS  Y13, Y3, Y3
	VMULPS  Y0, Y3, Y3
	VMOVUPS Y3, (SI)
	ADDQ    $32, SI
	SUBQ    $8, CX
	JG      values
	VZEROUPPER
	RET
