"""A stand-in for the Gmail API, over real HTTP, written from Google's documentation and from users' reports.

It uses no code of mailkit's. Where Gmail's behaviour is not documented, it takes the less convenient reading.
"""
