roster-title = Add pupils
roster-paste = Paste or type the class list, one pupil to a line.
    .example =
        Ann Baker
        Omar Khan
        Lucy Chen
roster-read = Check the list
roster-file = Choose a file
    .hint = Or drop a file here: .xlsx, .xls, .ods, .csv, .txt or a saved web page, up to 1 MB. It may be the whole school’s. Only names are saved, and only after you have checked them.
roster-check = Is this right?
    .back = Back
roster-full-name = Full name
roster-short-name = Pupils see
roster-flip = Swap first names and surnames
roster-remove = Remove from the list: { $name }
roster-remove-enrolled = Remove those already in the class ({ $count })
roster-save = Save the list ({ $count })
roster-left-out = These lines were left out. Is any of them a pupil?
    .restore = This is a pupil
    .more = And { $count } more, with no tick in the table.
roster-note = Not saved: { $note }
roster-nobody = No pupil is chosen. In the table, mark the names’ column and tick the pupils.
roster-too-many = The list has more than { $limit } pupils. In the table, mark the column that holds the class.
roster-clash-enrolled = Already in the class. Remove the row, unless this is another child.
roster-clash-twice = In the list twice. Remove one, unless they are two children.
roster-clash-namesake = Another pupil has this short name. Add a letter, or one of them gets a number.

## The sheet as a grid

roster-grid = The list as it was read
    .show = Show as a table
    .hint = Choose what each column holds, and tick the pupils. Only names are saved.
    .more = Show more rows ({ $count })
    .hidden = Rows outside the chosen class: { $count }.
roster-row = Row { $number } is a pupil
roster-column = Column { $number }
roster-part-none = Not used
roster-part-whole = Whole name
roster-part-last = Surname
roster-part-first = First name
roster-part-middle = Middle name
roster-part-preferred = Known as
roster-part-class = Class
roster-skipped-heading = The columns’ headings
roster-skipped-title = A title, a total or a remark
roster-skipped-no_name = No name
roster-skipped-adult = Staff or a parent
roster-skipped-left = Has left
roster-skipped-name_too_long = Too long for a name
roster-skipped-formula = A formula with no result
roster-doubt-unusual = Unlike the other names. Is it right?
roster-doubt-order = Check which word is the first name.
roster-doubt-shared_line = Shared a line with another name. Are both pupils?
roster-doubt-status = Has a different status from the others. Still a pupil here?

## The reader's questions

roster-which_sheet = The file has several lists. Which sheet is this class?
roster-which_class = The list has several classes. Choose yours, or more than one.
roster-which_columns = Several columns hold names. Check that the green ones are the pupils’.
roster-which_order = In “{ $sample }”, which word is the first name?
roster-table = Table { $number }
roster-no-class = No class
roster-first_last = first name, then surname
roster-last_first = surname, then first name

## The reader's refusals

teacher-refused-roster_too_large = The list is larger than 1 MB. Copy only the names, and paste them here.
teacher-refused-roster_too_large_unpacked = The workbook unpacks to more than 10 MB. Copy only the names, and paste them here.
teacher-refused-roster_too_costly = The file takes too much time or memory to read. Copy only the names, and paste them here.
teacher-refused-roster_too_many_pupils = The list has more than { $limit } pupils. Add one class at a time.
teacher-refused-roster_too_many_sheets = The file has more than { $limit } sheets or tables. Copy only the names, and paste them here.
teacher-refused-roster_name_too_long = The name in row { $row } is longer than { $limit } characters. Put each pupil on a line of their own.
teacher-refused-roster_wrong_kind =
    { $kind ->
        [xlsx] Workbooks cannot be read on this server. Save the list as .csv, or paste the names.
        [spreadsheet] This is a Numbers spreadsheet. Save it as .xlsx.
        [document] This is a word processor’s document. Copy the names from it, and paste them here.
        [pdf] This is a PDF. Copy the names from it, and paste them here.
        [web_page] This is a web page or XML with no table in it. Open it in Excel, and save it as .xlsx.
        [picture] This is a picture. Type or paste the names.
        [archive] This is an archive. Unpack it, and choose the list itself.
       *[unknown] This is neither text nor a workbook. Save the list as .xlsx, .csv or .txt.
    }
teacher-refused-roster_damaged = The workbook is damaged. Open it and save it again, or paste the names.
teacher-refused-roster_protected = The file has a password. Save a copy without one, or paste the names.
teacher-refused-roster_encoding = The text is in an unknown encoding, or damaged. Save it as UTF-8, or paste the names.
teacher-refused-roster_formula = Row { $row } has a formula with an error or no saved result. Open the workbook and save it again, or paste the names.
teacher-refused-roster_no_names = No names were found. Put one pupil on each line, or head their column “Name”.
teacher-refused-roster_no_such_sheet = The file has no such sheet. Choose another.
teacher-refused-roster_no_such_class = The file has no such class. Choose another.
teacher-refused-roster_no_such_column = That column is empty. Choose another.
