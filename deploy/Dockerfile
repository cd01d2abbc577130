# From the project's root: docker build -f deploy/Dockerfile -t wasteland-rules:1.1.0 .
# The full image has the C compiler that compiling the rules needs.
FROM python:3.11-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements.lock ./
RUN python -m venv /opt/wasteland && /opt/wasteland/bin/pip install --requirement requirements.lock
COPY pyproject.toml README.md LICENSE NOTICE ./
COPY scripts/compile_rules.py scripts/
COPY engine engine
COPY schema schema
COPY service service
COPY conformance conformance
RUN HATCH_BUILD_HOOKS_ENABLE=true /opt/wasteland/bin/pip install --no-deps .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/wasteland /opt/wasteland
ENV PATH=/opt/wasteland/bin:$PATH
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --start-period=20s --timeout=5s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["wasteland"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
