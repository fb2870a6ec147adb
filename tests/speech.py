from pi_app.content.gallery import Gallery


def clip_of(phrase, folder=None):
    return Gallery(folder).clip(phrase)
