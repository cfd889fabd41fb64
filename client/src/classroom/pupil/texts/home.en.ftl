my-class = My class
    .named = My class: { $name }
farewell = Bye, { $names }! You are signed out here.
