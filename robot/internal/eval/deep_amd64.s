//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A row of inputs is 128 bytes, and so are the weights from one pair of first units.

// SUM folds the eight products in Y0 into the result.
#define SUM \
	VEXTRACTI128 $1, Y0, X1    \
	VPADDD       X1, X0, X0    \
	VPSHUFD      $0x4e, X0, X1 \
	VPADDD       X1, X0, X0    \
	VPSHUFD      $0xb1, X0, X1 \
	VPADDD       X1, X0, X0    \
	VMOVD        X0, AX        \
	VZEROUPPER

// WEIGH keeps the second units above zero, and multiplies them by the output's weights.
#define WEIGH(units, zero, offset) \
	VPMAXSD zero, units, units \
	VPSRAD  $const_oneBits, units, units \
	VPMULLD offset(DX), units, units

// func vectorDeepForward(inputs *[DeepFeatures]DeepRow, f *DeepDescription, layer *Layer, output *Output) int32
TEXT ·vectorDeepForward(SB), NOSPLIT, $128-36
	MOVQ  inputs+0(FP), SI
	MOVQ  f+8(FP), DI
	MOVQ  layer+16(FP), R8
	MOVQ  output+24(FP), DX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y15, Y15, Y15
	XORL  CX, CX

addRows:
	MOVWQZX (DI)(CX*2), AX
	SHLQ    $7, AX
	VPADDW  (SI)(AX*1), Y0, Y0
	VPADDW  32(SI)(AX*1), Y1, Y1
	VPADDW  64(SI)(AX*1), Y2, Y2
	VPADDW  96(SI)(AX*1), Y3, Y3
	INCL    CX
	CMPL    CX, $const_deepSlots
	JLT     addRows

	VPMAXSW Y15, Y0, Y0
	VPMAXSW Y15, Y1, Y1
	VPMAXSW Y15, Y2, Y2
	VPMAXSW Y15, Y3, Y3
	VMOVDQU Y0, (SP)
	VMOVDQU Y1, 32(SP)
	VMOVDQU Y2, 64(SP)
	VMOVDQU Y3, 96(SP)
	VMOVDQU (Layer_Biases+0)(R8), Y0
	VMOVDQU (Layer_Biases+32)(R8), Y1
	VMOVDQU (Layer_Biases+64)(R8), Y2
	VMOVDQU (Layer_Biases+96)(R8), Y3
	XORL    CX, CX

addPairs:
	VPBROADCASTD (SP)(CX*4), Y4
	VPMADDWD     (R8), Y4, Y5
	VPMADDWD     32(R8), Y4, Y6
	VPMADDWD     64(R8), Y4, Y7
	VPMADDWD     96(R8), Y4, Y8
	VPADDD       Y5, Y0, Y0
	VPADDD       Y6, Y1, Y1
	VPADDD       Y7, Y2, Y2
	VPADDD       Y8, Y3, Y3
	ADDQ         $128, R8
	INCL         CX
	CMPL         CX, $(const_FirstUnits/2)
	JLT          addPairs

	WEIGH(Y0, Y15, 0)
	WEIGH(Y1, Y15, 32)
	WEIGH(Y2, Y15, 64)
	WEIGH(Y3, Y15, 96)
	VPADDD Y1, Y0, Y0
	VPADDD Y3, Y2, Y2
	VPADDD Y2, Y0, Y0
	SUM
	MOVL   AX, ret+32(FP)
	RET

#define ADDROW(i, low, high) \
	MOVWQZX (2*i)(DI), AX \
	SHLQ    $7, AX \
	VPADDW  (SI)(AX*1), low, low \
	VPADDW  64(SI)(AX*1), high, high

#define ADDPAIR(i, low, high) \
	VPBROADCASTD (4*i)(BX), Z8 \
	VPDPWSSD     (128*i)(R8), Z8, low \
	VPDPWSSD     (128*i+64)(R8), Z8, high

// func wideDeepForward(inputs *[DeepFeatures]DeepRow, f *DeepDescription, layer *Layer, output *Output) int32
TEXT ·wideDeepForward(SB), NOSPLIT, $192-36
	MOVQ  inputs+0(FP), SI
	MOVQ  f+8(FP), DI
	MOVQ  layer+16(FP), R8
	MOVQ  output+24(FP), DX
	LEAQ  63(SP), BX
	ANDQ  $-64, BX
	VPXOR X0, X0, X0
	VPXOR X1, X1, X1
	VPXOR X2, X2, X2
	VPXOR X3, X3, X3
	VPXOR X15, X15, X15
	MOVL  $(const_deepSlots/4), CX

addRows:
	ADDROW(0, Z0, Z1)
	ADDROW(1, Z2, Z3)
	ADDROW(2, Z0, Z1)
	ADDROW(3, Z2, Z3)
	ADDQ $8, DI
	DECL CX
	JNE  addRows

	VPADDW    Z2, Z0, Z0
	VPADDW    Z3, Z1, Z1
	VPMAXSW   Z15, Z0, Z0
	VPMAXSW   Z15, Z1, Z1
	VMOVDQU64 Z0, (BX)
	VMOVDQU64 Z1, 64(BX)

	// Four sums side by side hide the multiplications' latency.
	VMOVDQU64 (Layer_Biases+0)(R8), Z0
	VMOVDQU64 (Layer_Biases+64)(R8), Z1
	VPXOR     X2, X2, X2
	VPXOR     X3, X3, X3
	VPXOR     X4, X4, X4
	VPXOR     X5, X5, X5
	VPXOR     X6, X6, X6
	VPXOR     X7, X7, X7
	MOVL      $(const_FirstUnits/8), CX

addPairs:
	ADDPAIR(0, Z0, Z1)
	ADDPAIR(1, Z2, Z3)
	ADDPAIR(2, Z4, Z5)
	ADDPAIR(3, Z6, Z7)
	ADDQ $16, BX
	ADDQ $512, R8
	DECL CX
	JNE  addPairs

	VPADDD Z2, Z0, Z0
	VPADDD Z6, Z4, Z4
	VPADDD Z4, Z0, Z0
	VPADDD Z3, Z1, Z1
	VPADDD Z7, Z5, Z5
	VPADDD Z5, Z1, Z1
	WEIGH(Z0, Z15, 0)
	WEIGH(Z1, Z15, 64)
	VPADDD Z1, Z0, Z0
	VEXTRACTI64X4 $1, Z0, Y1
	VPADDD Y1, Y0, Y0
	SUM
	MOVL   AX, ret+32(FP)
	RET
