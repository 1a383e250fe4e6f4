FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/hearsay && /opt/hearsay/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --create-home --uid 1000 hearsay \
    && install -d -o hearsay -g hearsay /data /home/hearsay/.cache
COPY --from=build /opt/hearsay /opt/hearsay
USER hearsay
WORKDIR /home/hearsay
ENV PATH=/opt/hearsay/bin:$PATH PYTHONUNBUFFERED=1 MUD_HOST=0.0.0.0 MUD_DATA=/data
VOLUME /data
EXPOSE 4000 4001
HEALTHCHECK --interval=15s --timeout=5s --start-period=2m \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:4001/healthz')"]
ENTRYPOINT ["mud"]
CMD ["serve"]
