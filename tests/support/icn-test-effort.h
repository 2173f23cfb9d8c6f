/* A sanitizer makes a test several times slower and leaves its numbers as they are, so long series
 * of like cases are cut short there. */
#pragma once

#ifdef __SANITIZE_ADDRESS__
#define ICN_TEST_CASES(usual, sanitized) (sanitized)
#else
#define ICN_TEST_CASES(usual, sanitized) (usual)
#endif
