# UNTESTED: this image has never been built. The tests cover the same wheel, outside Docker.
#
#   docker build -t paumajai .
#   docker run -p 8000:8000 -v paumajai:/data -e PAUMAJAI_PUBLIC_URL=http://YOUR-ADDRESS:8000 paumajai
FROM python:3.13-slim

COPY requirements/serve.txt /tmp/
RUN pip install --no-cache-dir --requirement /tmp/serve.txt
COPY . /tmp/source
RUN pip install --no-cache-dir --no-deps /tmp/source \
    && useradd --system paumajai \
    && install --directory --owner paumajai --mode 700 /data /backups

USER paumajai
VOLUME /data
EXPOSE 8000
CMD ["paumajai", "serve", "--data", "/data"]
