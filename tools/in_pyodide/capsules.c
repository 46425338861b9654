/* mypyc's library holds each module's start-up function in a capsule, and gives every module a
   small library that calls it. A browser would link hundreds of those, so this serves for all. */
#include <Python.h>

static PyObject *call(PyObject *module, PyObject *capsule) {
    PyObject *(*start)(void) = PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
    return start ? start() : NULL;
}

static PyMethodDef methods[] = {{"call", call, METH_O, NULL}, {NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "capsules", .m_methods = methods};

PyMODINIT_FUNC PyInit_capsules(void) { return PyModuleDef_Init(&definition); }
