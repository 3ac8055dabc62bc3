/* The keyboard of Windows. everyday.c defines these. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
int getch(void);
int _getch(void);
int getche(void);
int kbhit(void);
int _kbhit(void);
#ifdef __cplusplus
}
#endif
