word-harder = moeilijker | sterker | hoger
word-easier = makkelijker | gemakkelijker | zwakker | lager
