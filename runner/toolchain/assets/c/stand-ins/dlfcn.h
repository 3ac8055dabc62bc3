/* Declared and never defined, so that a file can hold both a loader and a strategy. */
#pragma once
#define RTLD_LAZY 1
#define RTLD_NOW 2
#ifdef __cplusplus
extern "C" {
#endif
void *dlopen(const char *, int);
void *dlsym(void *, const char *);
char *dlerror(void);
int dlclose(void *);
#ifdef __cplusplus
}
#endif
