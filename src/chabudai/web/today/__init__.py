"""Today's topic and its scrapbook on the page. Only a request that asks for them loads this."""
