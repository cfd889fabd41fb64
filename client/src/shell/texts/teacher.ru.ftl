for-teachers = Учителю
