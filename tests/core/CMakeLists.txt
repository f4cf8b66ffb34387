flipbook_add_subfolders()
