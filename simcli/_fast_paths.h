/* Inline versions of the list and integer calls that compiled engines make most often.
 *
 * setup.py includes this between mypyc's runtime and the generated code. Each function handles the usual
 * case and hands every other to the call that it stands in for, so no result or error differs.
 * It reads the inside of lists, so it applies only to the Pythons that it was checked on.
 */
#if PY_VERSION_HEX < 0x030E0000 && !defined(Py_GIL_DISABLED) && SIZEOF_SIZE_T == 8

#define FAST static inline __attribute__((always_inline))
#define SHARED static __attribute__((noinline))
#define ITEMS(list) (((PyListObject *)(list))->ob_item)
#define ROOM(list) (((PyListObject *)(list))->allocated)

/* Boxing. Card numbers and actions recur, so their objects are kept. A larger number earns its place by
 * coming twice running, which keeps rising counters from pushing the others out. */

enum { SMALL_NUMBERS = 256, BOX_BITS = 9 };
static PyObject *small_boxes[SMALL_NUMBERS];
static struct { Py_ssize_t value, last_missed; PyObject *object; } boxes[1 << BOX_BITS];

SHARED PyObject *fast_box_other(Py_ssize_t value) {
    size_t slot = (size_t)value * 0x9E3779B97F4A7C15u >> (64 - BOX_BITS);
    if (boxes[slot].value == value && boxes[slot].object) return Py_NewRef(boxes[slot].object);
    PyObject *object = PyLong_FromSsize_t(value);
    if (object == NULL) CPyError_OutOfMemory();
    if ((size_t)value < SMALL_NUMBERS) {
        small_boxes[value] = Py_NewRef(object);
    } else if (boxes[slot].last_missed == value) {
        Py_XSETREF(boxes[slot].object, Py_NewRef(object));
        boxes[slot].value = value;
    }
    boxes[slot].last_missed = value;
    return object;
}

FAST PyObject *fast_box(Py_ssize_t value) {
    if ((size_t)value < SMALL_NUMBERS && likely(small_boxes[value])) return Py_NewRef(small_boxes[value]);
    return fast_box_other(value);
}

static inline PyObject *fast_box_tagged(CPyTagged number) {
    if (unlikely(CPyTagged_CheckLong(number))) return CPyTagged_LongAsObject(number);
    return fast_box(CPyTagged_ShortAsSsize_t(number));
}

/* Division. Inline, a constant divisor becomes a multiplication. */

FAST int64_t fast_floor_divide(int64_t left, int64_t right) {
    if (unlikely(right <= 0)) return CPyInt64_Divide(left, right);
    return left / right - (left % right < 0);
}

FAST CPyTagged fast_floor_divide_tagged(CPyTagged left, CPyTagged right) {
    if (unlikely(CPyTagged_CheckLong(left | right) || (int64_t)right <= 0))
        return CPyTagged_FloorDivide_(left, right);
    return (CPyTagged)fast_floor_divide((int64_t)left, (int64_t)right) << 1;
}

/* Indexing. Rotating a tagged index makes one that is negative or huge fail the same bounds check. */

FAST size_t position(CPyTagged index) { return index >> 1 | index << 63; }
FAST int within(PyObject *list, size_t place) { return likely(place < (size_t)Py_SIZE(list)); }

FAST PyObject *fast_item(PyObject *list, CPyTagged index) {
    size_t place = position(index);
    return within(list, place) ? Py_NewRef(ITEMS(list)[place]) : CPyList_GetItem(list, index);
}

FAST PyObject *fast_borrowed_item(PyObject *list, CPyTagged index) {
    size_t place = position(index);
    return within(list, place) ? ITEMS(list)[place] : CPyList_GetItemBorrow(list, index);
}

FAST PyObject *fast_item_i64(PyObject *list, int64_t index) {
    return within(list, index) ? Py_NewRef(ITEMS(list)[index]) : CPyList_GetItemInt64(list, index);
}

FAST PyObject *fast_borrowed_item_i64(PyObject *list, int64_t index) {
    return within(list, index) ? ITEMS(list)[index] : CPyList_GetItemInt64Borrow(list, index);
}

FAST bool fast_set_item(PyObject *list, CPyTagged index, PyObject *value) {
    size_t place = position(index);
    if (!within(list, place)) return CPyList_SetItem(list, index, value);
    Py_SETREF(ITEMS(list)[place], value);
    return true;
}

/* Growing and shrinking. A list starts with room for a hand of cards, and keeps its room. */

enum { FIRST_ROOM = 16 };

SHARED int fast_append_growing(PyObject *list, PyObject *value) {
    if (ITEMS(list) == NULL && ROOM(list) == 0) {
        ITEMS(list) = PyMem_New(PyObject *, FIRST_ROOM);
        if (ITEMS(list) != NULL) ROOM(list) = FIRST_ROOM;
    }
    return PyList_Append(list, value);
}

FAST int fast_append(PyObject *list, PyObject *value) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ROOM(list))) return fast_append_growing(list, value);
    ITEMS(list)[size] = Py_NewRef(value);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

FAST PyObject *fast_pop_last(PyObject *list) {
    Py_ssize_t last = Py_SIZE(list) - 1;
    if (unlikely(last < 0)) return CPyList_PopLast(list);
    Py_SET_SIZE(list, last);
    return ITEMS(list)[last];
}

SHARED char fast_clear(PyObject *list) {
    if (unlikely(!PyList_CheckExact(list))) return CPyList_Clear(list);
    while (Py_SIZE(list)) Py_DECREF(fast_pop_last(list));
    return 1;
}

/* Searching among small integers, or among objects that are equal only to themselves. */

enum { ABSENT = -1, UNSURE = -2 };

SHARED Py_ssize_t fast_find(PyObject *list, PyObject *wanted) {
    if (unlikely(!PyList_CheckExact(list))) return UNSURE;
    PyTypeObject *type = Py_TYPE(wanted);
    int is_number = type == &PyLong_Type, overflow = 0;
    Py_ssize_t number = is_number ? CPyLong_AsSsize_tAndOverflow(wanted, &overflow) : 0;
    if (overflow || (!is_number && type->tp_richcompare != PyBaseObject_Type.tp_richcompare)) return UNSURE;
    for (Py_ssize_t place = 0; place < Py_SIZE(list); place++) {
        PyObject *other = ITEMS(list)[place];
        if (other == wanted) return place;
        if (unlikely(Py_TYPE(other) != type)) return UNSURE;
        if (is_number) {
            Py_ssize_t other_number = CPyLong_AsSsize_tAndOverflow(other, &overflow);
            if (other_number == number && !overflow) return place;
        }
    }
    return ABSENT;
}

FAST int fast_contains(PyObject *list, PyObject *wanted) {
    Py_ssize_t place = fast_find(list, wanted);
    return place == UNSURE ? PySequence_Contains(list, wanted) : place != ABSENT;
}

FAST CPyTagged fast_index_of(PyObject *list, PyObject *wanted) {
    Py_ssize_t place = fast_find(list, wanted);
    return place < 0 ? CPyList_Index(list, wanted) : (CPyTagged)place << 1;
}

SHARED int fast_remove_first(PyObject *list, PyObject *wanted) {
    Py_ssize_t place = fast_find(list, wanted), last = Py_SIZE(list) - 1;
    if (place < 0) return CPyList_Remove(list, wanted);
    PyObject *removed = ITEMS(list)[place];
    memmove(ITEMS(list) + place, ITEMS(list) + place + 1, (last - place) * sizeof(PyObject *));
    Py_SET_SIZE(list, last);
    Py_DECREF(removed);
    return 0;
}

#define CPyTagged_StealAsObject fast_box_tagged
#define PyLong_FromLongLong fast_box
#define CPyInt64_Divide fast_floor_divide
#define CPyTagged_FloorDivide fast_floor_divide_tagged
#define CPyList_GetItem fast_item
#define CPyList_GetItemShort fast_item
#define CPyList_GetItemBorrow fast_borrowed_item
#define CPyList_GetItemShortBorrow fast_borrowed_item
#define CPyList_GetItemInt64 fast_item_i64
#define CPyList_GetItemInt64Borrow fast_borrowed_item_i64
#define CPyList_SetItem fast_set_item
#define PyList_Append fast_append
#define CPyList_PopLast fast_pop_last
#define CPyList_Clear fast_clear
#define PySequence_Contains fast_contains
#define CPyList_Index fast_index_of
#define CPyList_Remove fast_remove_first

#endif
