/* Declared and never defined, so that a file can hold both a launcher and a strategy. */
#pragma once
#include <sys/types.h>

#define WNOHANG 1
#define WIFEXITED(status) (((status) & 0x7F) == 0)
#define WEXITSTATUS(status) (((status) >> 8) & 0xFF)

#ifdef __cplusplus
extern "C" {
#endif
pid_t fork(void);
pid_t wait(int *);
pid_t waitpid(pid_t, int *, int);
int execl(const char *, const char *, ...);
int execlp(const char *, const char *, ...);
int execvp(const char *, char *const[]);
#ifdef __cplusplus
}
#endif
