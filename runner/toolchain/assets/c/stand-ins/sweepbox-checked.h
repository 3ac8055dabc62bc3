/* Comes before each file of a build with checks. */

/* The checks export the entry themselves. */
#define export_name(name) used

/* From version 18, the C++ library can check how a container is used. It tells the checks, which
 * may let it go on: they say more about a vector's index when the element is reached. */
#ifdef __cplusplus
extern "C" void sweepbox_library_complains(const char *message);
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) sweepbox_library_complains(message)
#endif
