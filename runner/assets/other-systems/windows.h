/* What a painter or a loader uses of Windows. Nothing defines these functions: they are declared so
 * that a file can hold both a painter and a strategy. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define WINAPI
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

typedef int BOOL;
typedef short SHORT;
typedef unsigned UINT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE, *HMODULE, *HINSTANCE;
typedef int (*FARPROC)(void);
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;

#ifdef __cplusplus
extern "C" {
#endif
void Sleep(DWORD);
DWORD GetLastError(void);
HANDLE GetStdHandle(DWORD);
BOOL GetConsoleCursorInfo(HANDLE, CONSOLE_CURSOR_INFO *);
BOOL SetConsoleCursorInfo(HANDLE, const CONSOLE_CURSOR_INFO *);
BOOL SetConsoleCursorPosition(HANDLE, COORD);
BOOL SetConsoleTextAttribute(HANDLE, WORD);
BOOL SetConsoleOutputCP(UINT);
HMODULE LoadLibrary(const char *);
HMODULE LoadLibraryA(const char *);
FARPROC GetProcAddress(HMODULE, const char *);
BOOL FreeLibrary(HMODULE);
#ifdef __cplusplus
}
#endif
