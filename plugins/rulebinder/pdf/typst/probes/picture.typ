// Fails if the picture can't be printed.
#image(sys.inputs.path, width: 1cm)
