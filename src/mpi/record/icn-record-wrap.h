/* Macros that wrap MPI calls. */

#pragma once

#include <dlfcn.h>

#include "mpi/record/icn-record.h"

/* Begins the definition of MPI_name and PMPI_name as one function. Open MPI's Fortran bindings, and
 * programs with wrappers of their own, call only the second. */
#define WRAP(name, ...)                                                                            \
  int MPI_##name (__VA_ARGS__) __attribute__ ((alias ("PMPI_" #name)));                            \
  int PMPI_##name (__VA_ARGS__)

/* Open MPI's own function. */
#define REAL(name)                                                                                 \
  ({                                                                                               \
    static gpointer found;                                                                         \
                                                                                                   \
    if (g_atomic_pointer_get (&found) == NULL)                                                     \
      g_atomic_pointer_set (&found, dlsym (RTLD_NEXT, "PMPI_" #name));                             \
    (__typeof__ (&PMPI_##name)) g_atomic_pointer_get (&found);                                     \
  })

/* For wrappers that only pass their arguments on: a list of types becomes parameters, of which the
 * last is called "last". */

typedef const void *In;
typedef void *Out;
typedef const int *Ints;
typedef const MPI_Aint *Offsets;
typedef MPI_Datatype Type;
typedef const MPI_Datatype *Types;

#define PARAMETERS_1(type) type last
#define PARAMETERS_2(type, ...) type a2, PARAMETERS_1 (__VA_ARGS__)
#define PARAMETERS_3(type, ...) type a3, PARAMETERS_2 (__VA_ARGS__)
#define PARAMETERS_4(type, ...) type a4, PARAMETERS_3 (__VA_ARGS__)
#define PARAMETERS_5(type, ...) type a5, PARAMETERS_4 (__VA_ARGS__)
#define PARAMETERS_6(type, ...) type a6, PARAMETERS_5 (__VA_ARGS__)
#define PARAMETERS_7(type, ...) type a7, PARAMETERS_6 (__VA_ARGS__)
#define PARAMETERS_8(type, ...) type a8, PARAMETERS_7 (__VA_ARGS__)
#define PARAMETERS_9(type, ...) type a9, PARAMETERS_8 (__VA_ARGS__)
#define PARAMETERS_10(type, ...) type a10, PARAMETERS_9 (__VA_ARGS__)
#define PARAMETERS_11(type, ...) type a11, PARAMETERS_10 (__VA_ARGS__)
#define PARAMETERS_12(type, ...) type a12, PARAMETERS_11 (__VA_ARGS__)
#define PARAMETERS_13(type, ...) type a13, PARAMETERS_12 (__VA_ARGS__)

#define ARGUMENTS_1 last
#define ARGUMENTS_2 a2, ARGUMENTS_1
#define ARGUMENTS_3 a3, ARGUMENTS_2
#define ARGUMENTS_4 a4, ARGUMENTS_3
#define ARGUMENTS_5 a5, ARGUMENTS_4
#define ARGUMENTS_6 a6, ARGUMENTS_5
#define ARGUMENTS_7 a7, ARGUMENTS_6
#define ARGUMENTS_8 a8, ARGUMENTS_7
#define ARGUMENTS_9 a9, ARGUMENTS_8
#define ARGUMENTS_10 a10, ARGUMENTS_9
#define ARGUMENTS_11 a11, ARGUMENTS_10
#define ARGUMENTS_12 a12, ARGUMENTS_11
#define ARGUMENTS_13 a13, ARGUMENTS_12
