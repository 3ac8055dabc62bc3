/* The sandbox cannot jump out of a function. Nothing defines `longjmp`, so only a strategy that
 * can reach a call of it fails to link. */
#pragma once

typedef int jmp_buf[1];
typedef int sigjmp_buf[1];
#define setjmp(place) ((void)(place), 0)
#define sigsetjmp(place, mask) ((void)(place), 0)

#ifdef __cplusplus
extern "C" {
#endif
__attribute__((noreturn)) void longjmp(jmp_buf, int);
__attribute__((noreturn)) void siglongjmp(sigjmp_buf, int);
#ifdef __cplusplus
}
#endif
