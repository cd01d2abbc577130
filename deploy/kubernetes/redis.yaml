# Only a cache, which the service can do without: one replica, and no disk.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: wasteland-redis
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: wasteland-redis
  template:
    metadata:
      labels:
        app.kubernetes.io/name: wasteland-redis
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: redis
          image: redis:7.4-alpine
          args: [redis-server, --save, "", --maxmemory, 64mb, --maxmemory-policy, allkeys-lru]
          ports:
            - name: redis
              containerPort: 6379
          livenessProbe:
            exec:
              command: [redis-cli, ping]
            timeoutSeconds: 5
          readinessProbe:
            tcpSocket: { port: redis }
          resources:
            requests: { cpu: 50m, memory: 96Mi }
            limits: { cpu: 500m, memory: 128Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: wasteland-redis
spec:
  selector:
    app.kubernetes.io/name: wasteland-redis
  ports:
    - { name: redis, port: 6379, targetPort: redis }
---
# Redis has no password here, so only the service may reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: wasteland-redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: wasteland-redis
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: wasteland-rules
      ports:
        - port: redis
