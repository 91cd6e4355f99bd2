#import "/rulebinder.typ": chapters, contents, glossary, index, look, title-page
#show: look

#title-page
#contents
#chapters
#glossary
#index
