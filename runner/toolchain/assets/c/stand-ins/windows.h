/* What a painter or a loader uses of Windows. everyday.c defines the functions that are harmless
 * to call. The rest are only declared, so that a file can hold both a painter and a strategy. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define WINAPI
#define APIENTRY
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define DLL_PROCESS_DETACH 0
#define DLL_PROCESS_ATTACH 1
#define DLL_THREAD_ATTACH 2
#define DLL_THREAD_DETACH 3
#define ZeroMemory(start, size) memset(start, 0, size)

typedef int BOOL;
typedef short SHORT;
typedef unsigned UINT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE, *HMODULE, *HINSTANCE, *LPVOID;
typedef const char *LPCSTR;
typedef int (*FARPROC)(void);
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;

#ifdef __cplusplus
extern "C" {
#endif
void Sleep(DWORD);
BOOL Beep(DWORD, DWORD);
DWORD GetTickCount(void);
unsigned long long GetTickCount64(void);
DWORD GetLastError(void);
HANDLE GetStdHandle(DWORD);
BOOL GetConsoleCursorInfo(HANDLE, CONSOLE_CURSOR_INFO *);
BOOL SetConsoleCursorInfo(HANDLE, const CONSOLE_CURSOR_INFO *);
BOOL SetConsoleCursorPosition(HANDLE, COORD);
BOOL SetConsoleTextAttribute(HANDLE, WORD);
BOOL SetConsoleOutputCP(UINT);
BOOL SetConsoleCP(UINT);
BOOL SetConsoleTitle(const char *);
SHORT GetAsyncKeyState(int);
HMODULE LoadLibrary(const char *);
HMODULE LoadLibraryA(const char *);
FARPROC GetProcAddress(HMODULE, const char *);
BOOL FreeLibrary(HMODULE);
#ifdef __cplusplus
}
#endif
