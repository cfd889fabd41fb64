for-teachers = For teachers
