/* Names that gcc or MinGW knows, and the sandbox's headers do not. A build turns on only those
 * that the student's code uses and does not declare. So none can clash with a student's own. */

/* ---- What other libraries' headers bring in along the way ---- */

#if NEEDS_NULL || NEEDS_size_t
#include <stddef.h>
#endif
#if NEEDS_INT_MAX || NEEDS_INT_MIN || NEEDS_UINT_MAX || NEEDS_LONG_MAX || NEEDS_LONG_MIN || NEEDS_LLONG_MAX || NEEDS_LLONG_MIN
#include <limits.h>
#endif
#if NEEDS_int8_t || NEEDS_int16_t || NEEDS_int32_t || NEEDS_int64_t || NEEDS_INT32_MAX || NEEDS_INT32_MIN
#include <stdint.h>
#endif
#if NEEDS_uint8_t || NEEDS_uint16_t || NEEDS_uint32_t || NEEDS_uint64_t || NEEDS_intptr_t || NEEDS_SIZE_MAX
#include <stdint.h>
#endif
#if NEEDS_ssize_t || NEEDS_pid_t || NEEDS_time_t || NEEDS_clock_t
#include <sys/types.h>
#endif
#if NEEDS_fork || NEEDS_execl || NEEDS_execlp || NEEDS_execvp
#include <sys/wait.h>
#endif

/* ---- What gcc's newest C has built in ---- */

#ifndef __cplusplus
#if NEEDS_bool
#define bool _Bool
#endif
#if NEEDS_true
#define true 1
#endif
#if NEEDS_false
#define false 0
#endif
#if NEEDS_nullptr
#define nullptr ((void *)0)
#endif
#if NEEDS_constexpr
#define constexpr const
#endif
#endif

/* ---- glibc ---- */

#if NEEDS_uint
typedef unsigned uint;
#endif
#if NEEDS_ushort
typedef unsigned short ushort;
#endif
#if NEEDS_ulong
typedef unsigned long ulong;
#endif
#if NEEDS_u_char
typedef unsigned char u_char;
#endif
#if NEEDS_u_int
typedef unsigned u_int;
#endif
#if NEEDS_u_int8_t
typedef __UINT8_TYPE__ u_int8_t;
#endif
#if NEEDS_u_int16_t
typedef __UINT16_TYPE__ u_int16_t;
#endif
#if NEEDS_u_int32_t
typedef __UINT32_TYPE__ u_int32_t;
#endif
#if NEEDS_u_int64_t
typedef __UINT64_TYPE__ u_int64_t;
#endif
#if NEEDS___compar_fn_t
typedef int (*__compar_fn_t)(const void *, const void *);
#endif

/* ---- Windows ---- */

#if NEEDS___int64
#define __int64 long long
#endif
#if NEEDS_boolean
typedef unsigned char boolean;
#endif
#if NEEDS_byte
typedef unsigned char byte;
#endif
#if NEEDS_BYTE
typedef unsigned char BYTE;
#endif
#if NEEDS_CHAR
typedef char CHAR;
#endif
#if NEEDS_INT
typedef int INT;
#endif
#if NEEDS_LONG
typedef long LONG;
#endif
#if NEEDS_ULONG
typedef unsigned long ULONG;
#endif
#if NEEDS_LONGLONG
typedef long long LONGLONG;
#endif
#if NEEDS_POINT
typedef struct { long x, y; } POINT;
#endif
#if NEEDS_RECT
typedef struct { long left, top, right, bottom; } RECT;
#endif
#if NEEDS__countof
#define _countof(array) (sizeof(array) / sizeof *(array))
#endif
#if NEEDS___min
#define __min(a, b) ((a) < (b) ? (a) : (b))
#endif
#if NEEDS___max
#define __max(a, b) ((a) > (b) ? (a) : (b))
#endif
#if NEEDS_min && !defined __cplusplus
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#if NEEDS_max && !defined __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif

#if NEEDS_stricmp || NEEDS__stricmp || NEEDS_strcmpi
#include <strings.h>
#endif
#if NEEDS_stricmp
#define stricmp strcasecmp
#endif
#if NEEDS__stricmp
#define _stricmp strcasecmp
#endif
#if NEEDS_strcmpi
#define strcmpi strcasecmp
#endif
#if NEEDS__strdup
#define _strdup __builtin_strdup
#endif
#if NEEDS_printf_s
#define printf_s __builtin_printf
#endif
#if NEEDS_sprintf_s
#define sprintf_s __builtin_snprintf
#endif
#if NEEDS_strcpy_s
#define strcpy_s(to, size, from) (__builtin_strcpy(to, from), 0)
#endif
#if NEEDS_strcat_s
#define strcat_s(to, size, from) (__builtin_strcat(to, from), 0)
#endif
#if NEEDS_memcpy_s
#define memcpy_s(to, size, from, count) (__builtin_memcpy(to, from, count), 0)
#endif

/* everyday.c defines these. */
#ifdef __cplusplus
extern "C" {
#endif
#if NEEDS_itoa
char *itoa(int, char *, int);
#endif
#if NEEDS__itoa
char *_itoa(int, char *, int);
#endif
#if NEEDS_ltoa
char *ltoa(long, char *, int);
#endif
#if NEEDS_strrev
char *strrev(char *);
#endif
#if NEEDS__strrev
char *_strrev(char *);
#endif
#if NEEDS_strlwr
char *strlwr(char *);
#endif
#if NEEDS_strupr
char *strupr(char *);
#endif
#if NEEDS__sleep
void _sleep(unsigned long);
#endif
#ifdef __cplusplus
}
#endif
