apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: wasteland-rules
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: wasteland-rules
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: wasteland-rules
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: wasteland-rules
