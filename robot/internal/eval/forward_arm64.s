//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Go's assembler has no names for these. Each takes the numbers of its registers, with the result last.
#define SMAX_H(m, n, d) WORD $(0x4e606400 | (m<<16) | (n<<5) | d) // the larger, in eight 16-bit lanes
#define SMAX_S(m, n, d) WORD $(0x4ea06400 | (m<<16) | (n<<5) | d) // the same in four 32-bit lanes
#define MLA_S(m, n, d)  WORD $(0x4ea09400 | (m<<16) | (n<<5) | d) // adds the products of four 32-bit lanes
#define SMLAL(m, n, d)  WORD $(0x0e608000 | (m<<16) | (n<<5) | d) // adds the 32-bit products of the low four 16-bit lanes
#define SMLAL2(m, n, d) WORD $(0x4e608000 | (m<<16) | (n<<5) | d) // the same for the high four

#define ZERO(v) VEOR v.B16, v.B16, v.B16

// WEIGH adds to V16 eight hidden units, without their negative parts, times their outputs.
#define WEIGH(hidden, output) \
	SMAX_H(31, hidden, hidden); \
	SMLAL(output, hidden, 16);  \
	SMLAL2(output, hidden, 16)

// func forward(inputs []Row, features []Feature, output *Row) int32
TEXT ·forward(SB), NOSPLIT, $0-60
	MOVD inputs_base+0(FP), R0
	MOVD features_base+24(FP), R1
	MOVD features_len+32(FP), R2
	MOVD output+48(FP), R3
	ZERO(V0); ZERO(V1); ZERO(V2); ZERO(V3); ZERO(V16); ZERO(V31)
	CBZ  R2, weigh

feature:
	MOVHU.P 2(R1), R4
	ADD     R4<<6, R0, R4
	VLD1    (R4), [V4.H8, V5.H8, V6.H8, V7.H8]
	VADD    V4.H8, V0.H8, V0.H8
	VADD    V5.H8, V1.H8, V1.H8
	VADD    V6.H8, V2.H8, V2.H8
	VADD    V7.H8, V3.H8, V3.H8
	SUB     $1, R2
	CBNZ    R2, feature

weigh:
	VLD1  (R3), [V4.H8, V5.H8, V6.H8, V7.H8]
	WEIGH(0, 4); WEIGH(1, 5); WEIGH(2, 6); WEIGH(3, 7)
	VADDV V16.S4, V16
	VMOV  V16.S[0], R0
	MOVW  R0, ret+56(FP)
	RET

// JOIN adds a pair of first units, in V8 and V9, to eight second units. The load parts the pair's weights.
#define JOIN(low, high) \
	VLD2.P 32(R2), [V0.H8, V1.H8]; \
	SMLAL(8, 0, low);   \
	SMLAL2(8, 0, high); \
	SMLAL(9, 1, low);   \
	SMLAL2(9, 1, high)

// FINISH adds to V8 four second units, without their negative parts, times their outputs.
#define FINISH(v, second, output) \
	SMAX_S(31, second, second);         \
	VUSHR $const_oneBits, v.S4, v.S4; \
	MLA_S(output, second, 8)

// func deepForward(inputs *[DeepFeatures]DeepRow, f *DeepDescription, layer *Layer, output *Output) int32
TEXT ·deepForward(SB), NOSPLIT, $128-36
	MOVD inputs+0(FP), R0
	MOVD f+8(FP), R1
	MOVD layer+16(FP), R2
	MOVD output+24(FP), R3
	ZERO(V0); ZERO(V1); ZERO(V2); ZERO(V3); ZERO(V4); ZERO(V5); ZERO(V6); ZERO(V7); ZERO(V31)
	MOVD $const_deepSlots, R5

feature:
	MOVHU.P 2(R1), R4
	ADD     R4<<7, R0, R4
	VLD1.P  64(R4), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1    (R4), [V12.H8, V13.H8, V14.H8, V15.H8]
	VADD    V8.H8, V0.H8, V0.H8
	VADD    V9.H8, V1.H8, V1.H8
	VADD    V10.H8, V2.H8, V2.H8
	VADD    V11.H8, V3.H8, V3.H8
	VADD    V12.H8, V4.H8, V4.H8
	VADD    V13.H8, V5.H8, V5.H8
	VADD    V14.H8, V6.H8, V6.H8
	VADD    V15.H8, V7.H8, V7.H8
	SUB     $1, R5
	CBNZ    R5, feature

	SMAX_H(31, 0, 0); SMAX_H(31, 1, 1); SMAX_H(31, 2, 2); SMAX_H(31, 3, 3)
	SMAX_H(31, 4, 4); SMAX_H(31, 5, 5); SMAX_H(31, 6, 6); SMAX_H(31, 7, 7)
	MOVD   $first-128(SP), R1
	MOVD   R1, R4
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R4)
	VST1   [V4.H8, V5.H8, V6.H8, V7.H8], (R4)

	ADD    $Layer_Biases, R2, R4
	VLD1.P 64(R4), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD1   (R4), [V20.S4, V21.S4, V22.S4, V23.S4]
	MOVD   $(const_FirstUnits/2), R5

pair:
	VLD2R.P 4(R1), [V8.H8, V9.H8]
	JOIN(16, 17); JOIN(18, 19); JOIN(20, 21); JOIN(22, 23)
	SUB     $1, R5
	CBNZ    R5, pair

	VLD1.P 64(R3), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1   (R3), [V4.S4, V5.S4, V6.S4, V7.S4]
	ZERO(V8)
	FINISH(V16, 16, 0); FINISH(V17, 17, 1); FINISH(V18, 18, 2); FINISH(V19, 19, 3)
	FINISH(V20, 20, 4); FINISH(V21, 21, 5); FINISH(V22, 22, 6); FINISH(V23, 23, 7)
	VADDV  V8.S4, V8
	VMOV   V8.S[0], R0
	MOVW   R0, ret+32(FP)
	RET
