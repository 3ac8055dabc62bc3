/* Declared and never defined, as in windows.h. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), kbhit(void), _kbhit(void);
#ifdef __cplusplus
}
#endif
